import { release, setAside } from "@/lib/core/escrow/moves";
import type { Turn } from "@/lib/core/ledger/command";
import type { LockedAuction } from "./lock-auction";

// These operations would give a maximum away. `bidOn` marks them, so that the log hides their
// amounts for as long as that auction is open.

const funds = ({ id, currency }: LockedAuction, player: string, amount: number) => ({
  player,
  asset: currency,
  amount,
  detail: { bidOn: id },
});

export const lockFunds = (turn: Turn, auction: LockedAuction, bidder: string, amount: number) =>
  setAside(turn, "bid", funds(auction, bidder, amount));

export const refund = (turn: Turn, auction: LockedAuction, bidder: string, amount: number) =>
  release(turn, funds(auction, bidder, amount));

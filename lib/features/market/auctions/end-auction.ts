import { eq } from "drizzle-orm";
import type { CancelCause } from "@/lib/contracts/protocol/auctions";
import { release } from "@/lib/core/escrow/moves";
import { notify, type Notice } from "@/lib/core/inbox/notify";
import type { Turn } from "@/lib/core/ledger/command";
import { escrowOf, type Account } from "@/lib/core/ledger/rules";
import { taxOn } from "@/lib/platform/base/price";
import { offerClosed } from "../offers";
import { settleSales } from "../record-sales";
import { refund } from "./bid-funds";
import { lockParties, type LockedAuction } from "./lock-auction";
import { auctions } from "./tables";

// The two ways in which an auction ends: its stack is sold, or everything goes back.

/** An auction that ends early keeps that time as its end. */
async function closeRow(
  { tx, now }: Turn,
  { id, endsAt }: LockedAuction,
  outcome: Partial<typeof auctions.$inferInsert>,
): Promise<void> {
  await tx
    .update(auctions)
    .set({ ...outcome, endsAt: now < endsAt ? now : endsAt })
    .where(eq(auctions.id, id));
}

const subjectOf = ({ id, asset, amount }: LockedAuction) => ({ auction: id, asset, amount });

/** Sells the stack of an open auction. The seller and the buyer must be locked. */
export async function sellAuction(
  turn: Turn,
  auction: LockedAuction,
  { buyer, price, fundsFrom }: { buyer: string; price: number; fundsFrom: Account },
): Promise<number> {
  const { id, seller, asset, amount, currency, leaderMax } = auction;
  const tax = taxOn(price, auction.taxPercent);
  const terms = { asset, amount, price, currency, tax };
  const accounts = { seller, buyer, goodsFrom: escrowOf(seller), fundsFrom };
  const [operationId = 0] = await settleSales(turn, [
    { kind: "auction_sale", detail: { auction: id }, ...terms, ...accounts },
  ]);
  const sold = { state: "sold", leader: buyer, price, operationId } as const;
  await closeRow(turn, auction, { ...sold, leaderMax: Math.max(leaderMax, price) });

  const news = { ...subjectOf(auction), currency };
  const notices: Notice[] = [
    { ...news, player: seller, kind: "auction_sold", price: price - tax, other: buyer },
  ];
  // A player who buys at once already knows.
  if (auction.leader)
    notices.push({ ...news, player: buyer, kind: "auction_won", price, other: seller });
  await notify(turn, notices, { auction: id });
  return operationId;
}

function sellerNotice(cause: CancelCause | null) {
  if (cause === null) return "auction_unsold";
  return cause === "staff" ? "auction_taken_down" : "auction_cancelled";
}

/**
 * Ends an auction with no sale: the seller gets the stack back, and the leader their whole maximum.
 * With no `cause`, it ends as unsold. Returns the id of the operation that returned the stack.
 */
export async function returnAuction(turn: Turn, auction: LockedAuction, cause: CancelCause | null) {
  if (auction.state !== "open") throw offerClosed();
  const { id, seller, asset, amount, currency, leader, leaderMax } = auction;
  await lockParties(turn, auction);
  const state = cause ? "cancelled" : "unsold";
  await closeRow(turn, auction, { state, cause });
  const detail = { auction: id, state };
  const { operation } = await release(turn, { player: seller, asset, amount, detail });
  if (leader) await refund(turn, auction, leader, leaderMax);

  const news = subjectOf(auction);
  const notices: Notice[] = [];
  if (cause !== "seller") notices.push({ ...news, player: seller, kind: sellerNotice(cause) });
  if (leader) notices.push({ ...news, currency, player: leader, kind: "bid_returned" });
  await notify(turn, notices, { auction: id });
  return operation;
}

import { sql } from "drizzle-orm";
import type { HoldKind } from "@/lib/core/escrow/holds";
import type { Turn } from "@/lib/core/ledger/command";
import type { Tx } from "@/lib/platform/db/database";
import { returnAuction } from "./end-auction";
import { lockAuction } from "./lock-auction";
import { auctions } from "./tables";

/** Both holds of one auction may be recalled together, and the first recall ends the two. */
async function recall(turn: Turn, id: string): Promise<void> {
  const auction = await lockAuction(turn, Number(id));
  if (auction.state === "open") await returnAuction(turn, auction, "reversal");
}

/** An open auction holds its seller's stack, and its leader's maximum. */
export const AUCTION_HOLDS: HoldKind[] = [
  {
    name: "auction",
    open: sql`select id, player, asset_id, amount, true from auctions where state = 'open'`,
    recall,
  },
  {
    name: "bid",
    open: sql`
      select auctions.id, leader, assets.id, leader_max, true
      from auctions join assets on assets.name = currency
      where state = 'open' and leader is not null`,
    recall,
  },
];

/**
 * Locks the open auctions that these players sell or lead, for a command that may recall them. Call
 * it before locking any player, then also lock those that it returns: the auctions' parties.
 */
export async function lockAuctionsOf(tx: Tx, players: readonly string[]): Promise<string[]> {
  const locked = await tx
    .select({ seller: auctions.player, leader: auctions.leader })
    .from(auctions)
    .where(sql`state = 'open' and (player in ${players} or leader in ${players})`)
    .orderBy(auctions.id)
    .for("no key update");
  return locked.flatMap(({ seller, leader }) => (leader ? [seller, leader] : [seller]));
}

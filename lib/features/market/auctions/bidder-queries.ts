import { and, count, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/lib/platform/db/database";
import { auctions, bids } from "./tables";

/** What a player has in escrow for the auctions that they lead. Show it to them alone. */
export const lockedInBids = (db: Db, player: string) =>
  db
    .select({
      currency: auctions.currency,
      amount: sql`sum(${auctions.leaderMax})`.mapWith(Number),
      auctions: count(),
    })
    .from(auctions)
    .where(and(eq(auctions.leader, player), sql`state = 'open'`))
    .groupBy(auctions.currency)
    .orderBy(auctions.currency);

/** Those of these auctions on which a player has bid. */
export async function bidOnAmong(db: Db, player: string, ids: readonly number[]) {
  if (ids.length === 0) return [];
  const rows = await db
    .selectDistinct({ id: bids.auctionId })
    .from(bids)
    .where(and(eq(bids.player, player), inArray(bids.auctionId, [...ids])));
  return rows.map(({ id }) => id);
}

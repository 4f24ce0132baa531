import { desc, sql } from "drizzle-orm";
import { z } from "zod";
import { loadPlayers } from "@/lib/core/players/queries";
import { readAuctions } from "@/lib/features/market/auctions/read-auctions";
import { auctions } from "@/lib/features/market/auctions/tables";
import { loadMedians } from "@/lib/features/market/prices";
import type { Db } from "@/lib/platform/db/database";
import { int8, queryRows, timeParam } from "@/lib/platform/db/raw";
import { LOPSIDED_RATIO, REPEATS_FLAGGED } from "./suspicion-rules";

const BIDS_EXAMINED = 20_000;
const AUCTIONS_EXAMINED = 5000;

/**
 * Finds the players who seem to bid only to raise one seller's prices. They keep being outbid on
 * that seller's auctions, and rarely win one. An unlucky bidder does the same, so one more sign is
 * needed: they bid mostly with that seller, or the two have traded or sent each other money.
 * The bids made after `since` count, and the latest of them must come after `activeSince`.
 */
export async function findPushedAuctions(db: Db, since: Date, activeSince: Date, limit: number) {
  const pairs = await queryRows(
    db,
    z.object({ bidder: z.string(), seller: z.string(), lost: int8, won: int8 }),
    sql`
      with entered as (
        select player as bidder, auction_id, max(created_at) as last_bid_at
        from (select * from bids order by id desc limit ${BIDS_EXAMINED}) as latest
        where created_at > ${timeParam(since)} group by player, auction_id
      ), pairs as (
        select bidder, player as seller, max(last_bid_at) as last_bid_at,
          count(*) filter (where leader <> bidder) as lost,
          count(*) filter (where leader = bidder and state = 'sold') as won,
          count(*) / sum(count(*)) over (partition by bidder) as share
        from entered join auctions on auctions.id = auction_id
        where state <> 'cancelled' group by bidder, player)
      select bidder, seller, lost, won from pairs
      where lost >= ${REPEATS_FLAGGED} and lost >= won * ${LOPSIDED_RATIO}
        and last_bid_at > ${timeParam(activeSince)}
        and (share >= 0.5 or exists (
          select from ledger_operations
          where kind in ('trade', 'transfer') and created_at > ${timeParam(since)}
            and (player, counterparty) in ((bidder, seller), (seller, bidder))))
      order by lost desc, bidder, seller limit ${limit}`,
  );
  const playerOf = await loadPlayers(
    db,
    pairs.flatMap(({ bidder, seller }) => [bidder, seller]),
  );
  return pairs.map((pair) => ({
    ...pair,
    bidder: playerOf(pair.bidder),
    seller: playerOf(pair.seller),
  }));
}

/** The open auctions that were bid far above the median, which staff can still take down. */
export async function findDearAuctions(db: Db, now: Date) {
  const open = await readAuctions(db, now, {
    where: sql`state = 'open' and leader is not null`,
    order: [desc(auctions.id)],
    limit: AUCTIONS_EXAMINED,
  });
  const items = open.map(({ asset }) => asset);
  const medianOf = await loadMedians(db, now, items);
  return open
    .map((auction) => {
      const median = medianOf(auction.asset, auction.currency) ?? Infinity;
      return { ...auction, ratio: auction.price / auction.amount / median };
    })
    .filter(({ ratio }) => ratio >= LOPSIDED_RATIO)
    .sort((a, b) => b.ratio - a.ratio);
}

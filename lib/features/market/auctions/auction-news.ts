import { inArray } from "drizzle-orm";
import type { Player } from "@/lib/core/players/queries";
import type { Db } from "@/lib/platform/db/database";
import { findAuction, type AuctionWithBids } from "./find-auction";
import { readAuctions, type Auction } from "./read-auctions";
import { auctions } from "./tables";

const bidderOf = ({ uuid, name, tag, handle }: Player) => ({
  uuid,
  name,
  tag,
  handle,
  title: null,
});

const bidsIn = ({ history }: AuctionWithBids) =>
  history.map(({ id, bidder, price, tookLead, at }) => ({
    id,
    bidder: bidderOf(bidder),
    price,
    tookLead,
    atMs: at.getTime(),
  }));

/**
 * What changes in the course of an auction, as it is sent to any browser. It names neither the item,
 * which may be a secret card, nor a maximum.
 */
export function newsOf(auction: Auction | AuctionWithBids, now: Date) {
  const { id, state, cause, price, bids, minBid, buyNow, leader, endsAt } = auction;
  return {
    ...{ id, state, cause, price, bids, minBid, buyNow },
    leader: leader && bidderOf(leader),
    endsAtMs: endsAt.getTime(),
    /** The site's clock. Countdowns follow it, since the browser's may be wrong. */
    nowMs: now.getTime(),
    history: "history" in auction ? bidsIn(auction) : undefined,
  };
}

export type AuctionNews = ReturnType<typeof newsOf>;

/** The news of these auctions. Those in `withBids` come with their latest bids. */
export async function readAuctionNews(
  { db, now }: { db: Db; now: () => Date },
  ids: readonly number[],
  withBids: ReadonlySet<number>,
): Promise<AuctionNews[]> {
  const brief = ids.filter((id) => !withBids.has(id));
  const where = inArray(auctions.id, brief);
  const found = brief.length > 0 ? await readAuctions(db, now(), { where, limit: ids.length }) : [];
  for (const id of withBids) {
    const auction = await findAuction(db, now(), id);
    if (auction) found.push(auction);
  }
  return found.map((auction) => newsOf(auction, now()));
}

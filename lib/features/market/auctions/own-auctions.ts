import { and, eq, inArray, max } from "drizzle-orm";
import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import type { Db } from "@/lib/platform/db/database";
import { pageOfAuctions, type Paging } from "./auction-pages";
import { auctions, bids } from "./tables";

// Both lists start with the open auctions, ending soonest. Those that have ended follow, latest
// first. Auctions in money are left out while money is off.

const inShownCurrency = (catalog: Catalog) => inArray(auctions.currency, currenciesOf(catalog));

export function auctionsOf(
  db: Db,
  catalog: Catalog,
  now: Date,
  seller: string,
  paging: Paging = {},
) {
  const where = and(eq(auctions.player, seller), inShownCurrency(catalog));
  return pageOfAuctions(db, now, { where, order: "openFirst" }, paging);
}

/** The auctions that a player has bid on, each with their own maximum. Show it to them alone. */
export async function bidsOf(
  db: Db,
  catalog: Catalog,
  now: Date,
  bidder: string,
  paging: Paging = {},
) {
  const isOwn = eq(bids.player, bidder);
  const bidOn = db.select({ id: bids.auctionId }).from(bids).where(isOwn);
  const where = and(inArray(auctions.id, bidOn), inShownCurrency(catalog));
  const { rows, next } = await pageOfAuctions(db, now, { where, order: "openFirst" }, paging);
  const ids = rows.map(({ id }) => id);
  const maxima = await db
    .select({ id: bids.auctionId, max: max(bids.max) })
    .from(bids)
    .where(and(isOwn, inArray(bids.auctionId, ids)))
    .groupBy(bids.auctionId);
  const withOwnBid = rows.map((auction) => ({
    ...auction,
    leading: auction.leader?.uuid === bidder && auction.state !== "cancelled",
    ownMax: maxima.find(({ id }) => id === auction.id)?.max ?? 0,
  }));
  return { rows: withOwnBid, next };
}

export type OwnBid = Awaited<ReturnType<typeof bidsOf>>["rows"][number];

import { and, eq, gt, gte, inArray, lte, or, sql } from "drizzle-orm";
import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import type { AuctionSort } from "@/lib/contracts/protocol/auctions";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import type { Db } from "@/lib/platform/db/database";
import { FROZEN_PLAYERS } from "../frozen-players";
import { matchingItems, type ListingFilter } from "../listing-queries";
import { marketIn } from "../scope";
import { pageOfAuctions } from "./auction-pages";
import { auctions } from "./tables";

/** The market's filters. `bounds` apply to the current price. */
export type AuctionFilter = Omit<ListingFilter, "sort"> & { sort?: AuctionSort | undefined };

function withinBounds(catalog: Catalog, { currency: only, bounds = {} }: AuctionFilter) {
  const tests = currenciesOf(catalog)
    .filter((currency) => !only || currency === only)
    .map((currency) =>
      and(
        eq(auctions.currency, currency),
        gte(auctions.price, bounds[currency]?.min ?? 0),
        lte(auctions.price, bounds[currency]?.max ?? Number.MAX_SAFE_INTEGER),
      ),
    );
  return or(sql`false`, ...tests);
}

/** A page of the auctions that take bids. `includeStopped` adds the other open ones, for staff. */
export function browseAuctions(db: Db, catalog: Catalog, now: Date, filter: AuctionFilter) {
  const { sort = "ending", ...rest } = filter;
  const items = matchingItems(catalog, rest);
  const market = marketIn(filter, filter.seller);
  const takesBids = and(gt(auctions.endsAt, now), sql`${auctions.player} not in ${FROZEN_PLAYERS}`);
  const where = and(
    sql`state = 'open'`,
    withinBounds(catalog, filter),
    market && eq(auctions.market, market),
    filter.assetTest?.(sql`${auctions.assetId}`),
    items && inArray(auctions.assetId, assetIdsOf(items)),
    filter.seller ? eq(auctions.player, filter.seller) : undefined,
    filter.includeStopped ? undefined : takesBids,
  );
  return pageOfAuctions(db, now, { where, order: sort }, filter);
}

import type { Locale } from "@/module-kit/shared";
import {
  browseAuctions,
  browseListings,
  browseOrders,
  describeAssets,
  latelySold,
  priceTable,
  type AuctionFilter,
  type Catalog,
  type Context,
  type Db,
  type ListingFilter,
  type OrderFilter,
  type PriceTableQuery,
} from "@/module-kit/site";
import { itemTest, type GoodsQuery } from "./item-test";

export { goodsQuery, type GoodsQuery } from "./item-test";

// The core's searches, narrowed to the goods that match a query. The rows are the core's own.

type Search<Filter> = GoodsQuery &
  Omit<Filter, "market" | "assetTest" | "collection" | "rarity" | "type" | "missingFrom">;

/** The core would look for `q` among the cards, so it gets only the test. */
const among = (query: GoodsQuery) =>
  ({ q: undefined, market: "goods", assetTest: itemTest(query) }) as const;

export const searchListings = (
  db: Db,
  catalog: Catalog,
  now: Date,
  search: Search<ListingFilter>,
) => browseListings(db, catalog, now, { ...search, ...among(search) });

export const searchAuctions = (
  db: Db,
  catalog: Catalog,
  now: Date,
  search: Search<AuctionFilter>,
) => browseAuctions(db, catalog, now, { ...search, ...among(search) });

export const searchOrders = (db: Db, catalog: Catalog, now: Date, search: Search<OrderFilter>) =>
  browseOrders(db, catalog, now, { ...search, ...among(search) });

/** Every row of the price table, sorted. It has the goods that were sold most in 30 days. */
export async function searchPrices(
  context: Pick<Context, "db" | "now">,
  search: GoodsQuery & Pick<PriceTableQuery, "currency" | "sort" | "order">,
  locale: Locale,
) {
  const items = await latelySold(context, { ...among(search), currency: search.currency });
  const lookOf = await describeAssets(context.db, search.sort === "name" ? items : [], locale);
  return priceTable(context, items, search, (asset) => lookOf(asset)?.name ?? null);
}

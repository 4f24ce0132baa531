import { z } from "zod";
import { currenciesOf, type Catalog } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { currencyField, idField } from "@/lib/contracts/protocol/fields";
import type { ItemQuery, ListingSort } from "@/lib/contracts/protocol/market";
import type { Holdings } from "@/lib/core/binder/rules";
import { splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { toPage } from "@/lib/platform/base/lists";
import { marketOf } from "@/lib/platform/base/markets";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { loadDealScores } from "./deal-scores";
import { listingsQuery } from "./listings-sql";
import { marketIn, type Scope } from "./scope";

const LISTINGS_PER_PAGE = 24;

/**
 * The most items for which the "merged" query is used. With more, reading the first listings of
 * each item costs more than filtering all the listings.
 */
const MAX_ITEMS_MERGED = 300;

export interface ListingFilter extends ItemQuery, Scope {
  seller?: string | undefined;
  /** Only the cards that these holdings lack. */
  missingFrom?: Holdings | undefined;
  currency?: Currency | undefined;
  /** Bounds on the whole stack's price, in dust or in cents. */
  bounds?: Partial<Record<Currency, { min?: number | undefined; max?: number | undefined }>>;
  sort?: ListingSort | undefined;
  after?: string | undefined;
  /** Also include expired listings and those of frozen players. For the seller and for staff. */
  includeStopped?: boolean;
  limit?: number;
}

const cursorSchema = z.tuple([currencyField, z.coerce.number(), idField]);

export const isListingCursor = (after: string): boolean =>
  cursorSchema.safeParse(after.split("_")).success;

/** A cursor is the last row's sort key, so that sales and new listings never shift a page. */
function readCursor(after: string) {
  const { data } = cursorSchema.safeParse(after.split("_"));
  if (!data) throw new Refusal("invalid_input", "after: must be the `next` of the page before");
  const [lastCurrency, lastValue, lastId] = data;
  return { lastCurrency, lastValue, lastId };
}

export function matchingItems(catalog: Catalog, filter: ListingFilter): Asset[] | undefined {
  const { q, collection, rarity, type, asset, missingFrom } = filter;
  if (!(q || collection || rarity || type || asset || missingFrom)) return undefined;
  const market = marketOf(asset ?? "");
  if (filter.market && filter.market !== "all" && filter.market !== market) return [];
  // The other filters are about the catalog, which does not list the assets of modules.
  if (asset && market !== "cards") return [asset];
  const isMissing = (item: Asset) =>
    !missingFrom || (splitCard(item) !== null && !missingFrom.has(item));
  return searchItems(catalog, filter).filter(
    (item) => (!asset || item === asset) && isMissing(item),
  );
}

export async function browseListings(db: Db, catalog: Catalog, now: Date, filter: ListingFilter) {
  const { limit = LISTINGS_PER_PAGE, sort = "newest", seller, after, bounds = {} } = filter;
  const items = matchingItems(catalog, filter);
  const market = marketIn(filter, seller);
  const query = listingsQuery({
    market,
    assetTest: filter.assetTest,
    sort,
    rows: limit + 1,
    currencies: currenciesOf(catalog).filter((one) => !filter.currency || one === filter.currency),
    items: items && (seller || items.length > MAX_ITEMS_MERGED ? "sifted" : "merged"),
    ofSeller: Boolean(seller),
    resumes: Boolean(after),
    includeStopped: filter.includeStopped ?? false,
  });
  const deals = sort === "deals" ? await loadDealScores(db, catalog, now) : undefined;
  const rows = await query(db, {
    ...(after && readCursor(after)),
    now: now.toISOString(),
    items: JSON.stringify(items ?? []),
    ceilings: deals?.ceilingsIn(market),
    seller,
    dustMin: bounds.dust?.min ?? 0,
    dustMax: bounds.dust?.max ?? Number.MAX_SAFE_INTEGER,
    moneyMin: bounds.money?.min ?? 0,
    moneyMax: bounds.money?.max ?? Number.MAX_SAFE_INTEGER,
  });
  const valueOf = (row: (typeof rows)[number]) => deals?.scoreOf(row) ?? row.unitPrice;
  if (deals) rows.sort((a, b) => valueOf(a) - valueOf(b) || a.id - b.id);
  return toPage(rows, limit, (last) => `${last.currency}_${valueOf(last)}_${last.id}`);
}

export type Listing = Awaited<ReturnType<typeof browseListings>>["rows"][number];

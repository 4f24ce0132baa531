import { findCard, findOpenable, requireAsset } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import {
  listingsQuery,
  ordersQuery,
  pricesQuery,
  type ItemQuery,
} from "@/lib/contracts/protocol/market";
import { priceTableQuery } from "@/lib/contracts/protocol/price-table";
import { holdingsOf } from "@/lib/core/binder/queries";
import { isModuleOn } from "@/lib/core/module-api/switches";
import { matchesText } from "@/lib/features/market/any-item-query";
import { browseListings } from "@/lib/features/market/listing-queries";
import { browseOrders } from "@/lib/features/market/order-queries";
import { priceTable, PRICES_PER_PAGE } from "@/lib/features/market/price-table";
import { priceHistory } from "@/lib/features/market/prices";
import type { Scope } from "@/lib/features/market/scope";
import { marketOf, moduleMarkets } from "@/lib/platform/base/markets";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { ApiCall } from "./answer-call";

/**
 * Unlike the pages, the API lists every market's offers by default. `q` searches the catalog, unless
 * the caller names a module's market or all of them.
 */
export function scopeAsked(
  { site, catalog }: Pick<ApiCall, "site" | "catalog">,
  { market, asset, q }: Scope & Pick<ItemQuery, "q">,
): Scope & ItemQuery {
  // One market is quicker to read than all, since the indexes start with it.
  const hasOthers = moduleMarkets().some((id) => isModuleOn(site.db, id));
  if (!market) return { market: !asset && hasOthers ? "all" : marketOf(asset ?? "") };
  if (market === "cards") return { market };
  return { q: undefined, market, assetTest: q ? matchesText(catalog, q) : undefined };
}

export async function readListings({ site, catalog, input }: ApiCall) {
  const { missing, min, max, ...filter } = parseInput(listingsQuery, input);
  const missingFrom = missing ? await holdingsOf(site.db, missing) : undefined;
  const bounds = { dust: { min, max }, money: { min, max } };
  return browseListings(site.db, catalog, site.now(), {
    ...filter,
    ...scopeAsked({ site, catalog }, filter),
    missingFrom,
    bounds,
  });
}

export function readOrders({ site, catalog, input }: ApiCall) {
  const filter = parseInput(ordersQuery, input);
  return browseOrders(site.db, catalog, site.now(), {
    ...filter,
    ...scopeAsked({ site, catalog }, filter),
  });
}

export const readPrices = ({ site, catalog, input }: ApiCall) =>
  priceHistory(site.db, catalog, site.now(), parseInput(pricesQuery, input));

export async function readPriceTable({ site, catalog, input }: ApiCall) {
  const query = parseInput(priceTableQuery, input);
  requireAsset(catalog, query.currency);
  const all = await priceTable(site, searchItems(catalog, query), query, (asset) =>
    plainText(parseText((findCard(catalog, asset) ?? findOpenable(catalog, asset))?.name ?? "")),
  );
  return {
    rows: all.slice((query.page - 1) * PRICES_PER_PAGE, query.page * PRICES_PER_PAGE),
    pages: Math.max(1, Math.ceil(all.length / PRICES_PER_PAGE)),
  };
}

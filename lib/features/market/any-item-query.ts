import { sql } from "drizzle-orm";
import type { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { openEnum } from "@/lib/contracts/protocol/fields";
import { ITEM_TYPES, itemQuery, type ItemQuery } from "@/lib/contracts/protocol/market";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import { isAmongMatches, moduleAssetsMatching } from "@/lib/core/module-api/search-assets";
import { moduleMarkets } from "@/lib/platform/base/markets";
import type { Scope } from "./scope";

/** The filters of a list that mixes cards with modules' assets. Each module is one more `type`. */
export const anyItemQuery = itemQuery.extend({
  type: openEnum(() => [...ITEM_TYPES, ...moduleMarkets()]).optional(),
});

export type AnyItemQuery = z.output<typeof anyItemQuery>;

/** Splits a query into what it asks of the catalog, if anything, and the modules that it covers. */
export function splitQuery({ q, collection, rarity, type }: AnyItemQuery) {
  const catalogType = ITEM_TYPES.find((one) => one === type);
  const ofCatalog: ItemQuery = { q, collection, rarity, type: catalogType };
  return {
    ofCatalog: type && !catalogType ? undefined : ofCatalog,
    modules: moduleMarkets().filter((one) => (type ? one === type : !collection && !rarity)),
  };
}

/** Tests whether an asset matches a search, be it the catalog's or a module's. */
export function matchesText(catalog: Catalog, q: string): Scope["assetTest"] {
  const [cards, others] = [assetIdsOf(searchItems(catalog, { q })), moduleAssetsMatching(q)];
  return (assetId) =>
    sql`(${assetId} in ${cards} or ${others ? isAmongMatches(assetId, others) : sql`false`})`;
}

/** The filter for the offers that match, in any market. It is slower than a market's own search. */
export function acrossMarkets(catalog: Catalog, query: AnyItemQuery): Scope & ItemQuery {
  const { ofCatalog, modules } = splitQuery(query);
  if (modules.length === 0) return ofCatalog ?? {};
  const market = ofCatalog ? "all" : modules[0];
  return { market, assetTest: query.q?.trim() ? matchesText(catalog, query.q) : undefined };
}

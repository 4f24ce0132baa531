import type { Catalog } from "@/lib/content/catalog/catalog";
import { shopPrices } from "@/lib/content/catalog/shop-prices";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { localDay } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import type { Guide } from "./price-verdict";
import { loadMedians } from "./prices";

export type GuideOf = (asset: Asset, currency: Currency) => Guide;

const EVERYTHING_FOUND = { has: () => true };

/**
 * The median and the shop's price of each item. The shop may sell a card only to those who have
 * found it. Without `buyer`, its price is the one that it asks of them.
 */
export async function loadPriceGuide(
  db: Db,
  catalog: Catalog,
  now: Date,
  items: readonly Asset[],
  buyer: { has(asset: Asset): boolean } = EVERYTHING_FOUND,
): Promise<GuideOf> {
  const medianOf = await loadMedians(db, now, items);
  const today = localDay(now, catalog.settings.timezone);
  return (asset, currency) => ({
    median: medianOf(asset, currency),
    shop: shopPrices(catalog, asset, buyer, today)[currency],
  });
}

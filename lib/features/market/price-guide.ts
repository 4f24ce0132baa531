import type { Catalog } from "@/lib/content/catalog/catalog";
import { shopPrices } from "@/lib/content/catalog/shop-prices";
import { moduleKindOf, type Asset, type Currency } from "@/lib/platform/base/asset";
import { localDay } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import type { Guide } from "./price-verdict";
import { loadMedians, type MedianOf } from "./prices";
import { figuresKey, salesFigures, type SalesFigures } from "./sales-figures";

export type GuideOf = (asset: Asset, currency: Currency) => Guide;

type Found = { has(asset: Asset): boolean };

const EVERYTHING_FOUND: Found = { has: () => true };

export const mediansIn =
  (figures: ReadonlyMap<string, SalesFigures>): MedianOf =>
  (asset, currency) =>
    figures.get(figuresKey(asset, currency))?.median ?? undefined;

export function guideFrom(
  catalog: Catalog,
  now: Date,
  medianOf: MedianOf,
  buyer = EVERYTHING_FOUND,
): GuideOf {
  const today = localDay(now, catalog.settings.timezone);
  return (asset, currency) => ({
    median: medianOf(asset, currency),
    shop: shopPrices(catalog, asset, buyer, today)[currency],
    ...(moduleKindOf(asset) && { isBare: true }),
  });
}

/**
 * The median and the shop's price of each item. A large site answers from the figures that it
 * keeps, with no query. The shop may sell a card only to those who have found it: without `buyer`,
 * its price is the one that it asks of them.
 */
export async function loadPriceGuide(
  db: Db,
  catalog: Catalog,
  now: Date,
  items: readonly Asset[],
  buyer?: Found,
): Promise<GuideOf> {
  const kept = salesFigures.kept(db);
  const medianOf = kept ? mediansIn(kept) : await loadMedians(db, now, items);
  return guideFrom(catalog, now, medianOf, buyer);
}

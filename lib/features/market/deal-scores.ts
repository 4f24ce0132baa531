import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { guideFrom, mediansIn } from "./price-guide";
import { goodDealCeiling } from "./price-verdict";
import { salesFigures } from "./sales-figures";

/** Stands in for the ceiling of an item that has no median, and so sends its listings to the end. */
export const NO_CEILING = 1e-12;

/**
 * A listing's score is its unit price over the highest one that would be a good deal. The lowest
 * score is the best, and every good deal scores 1 or less.
 */
export async function loadDealScores(db: Db, catalog: Catalog, now: Date) {
  const figures = await salesFigures.read({ db, now: () => now });
  const guideOf = guideFrom(catalog, now, mediansIn(figures));
  const ceilingOf = (asset: Asset, currency: Currency) =>
    goodDealCeiling(guideOf(asset, currency)) ?? NO_CEILING;
  return {
    ceilings: [...figures.values()]
      .filter(({ median }) => median !== null)
      .map(({ asset, currency }) => ({ asset, currency, ceiling: ceilingOf(asset, currency) })),
    scoreOf: (listing: { asset: Asset; currency: Currency; unitPrice: number }) =>
      listing.unitPrice / ceilingOf(listing.asset, listing.currency),
  };
}

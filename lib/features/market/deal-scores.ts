import { perCatalog, type Catalog } from "@/lib/content/catalog/catalog";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { marketOf, type Market } from "@/lib/platform/base/markets";
import { localDay } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { guideFrom, mediansIn } from "./price-guide";
import { goodDealCeiling } from "./price-verdict";
import { figuresKey, salesFigures, type SalesFigures } from "./sales-figures";

/** Stands in for the ceiling of an item that has no median, and so sends its listings to the end. */
export const NO_CEILING = 1e-12;

type Figures = ReadonlyMap<string, SalesFigures>;

function scoresFrom(catalog: Catalog, now: Date, figures: Figures) {
  const guideOf = guideFrom(catalog, now, mediansIn(figures));
  const ceilings: Record<string, number | undefined> = {};
  for (const [key, { asset, currency }] of figures)
    ceilings[key] = goodDealCeiling(guideOf(asset, currency));
  const inJson = new Map<Market | undefined, string>();
  return {
    /** The highest unit price that is a good deal, as a JSON object by `figuresKey`. */
    ceilingsIn(market: Market | undefined): string {
      const json =
        inJson.get(market) ??
        JSON.stringify(
          Object.fromEntries(
            Object.entries(ceilings).filter(([key]) => !market || marketOf(key) === market),
          ),
        );
      inJson.set(market, json);
      return json;
    },
    scoreOf: (listing: { asset: Asset; currency: Currency; unitPrice: number }) =>
      listing.unitPrice / (ceilings[figuresKey(listing.asset, listing.currency)] ?? NO_CEILING),
  };
}

type Scores = ReturnType<typeof scoresFrom>;

/** Scores last as long as their figures, their catalog and the day, which sets the shop's prices. */
const keptScores = perCatalog(() => new WeakMap<Figures, { day: string; scores: Scores }>());

/**
 * A listing's score is its unit price over the highest one that would be a good deal. The lowest
 * score is the best, and every good deal scores 1 or less.
 */
export async function loadDealScores(db: Db, catalog: Catalog, now: Date): Promise<Scores> {
  const figures = await salesFigures.read({ db, now: () => now });
  const day = localDay(now, catalog.settings.timezone);
  const kept = keptScores(catalog).get(figures);
  const scores = kept?.day === day ? kept.scores : scoresFrom(catalog, now, figures);
  keptScores(catalog).set(figures, { day, scores });
  return scores;
}

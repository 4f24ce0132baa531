/** What one unit of an item usually costs, in one currency. */
export interface Guide {
  /** Absent until enough have sold that one absurd sale cannot be the median. */
  median?: number | undefined;
  /** Absent if the shop does not sell the item now. */
  shop?: number | undefined;
  /** Set for a module's asset. Most have neither price, so a missing one is not worth showing. */
  isBare?: true;
}

/** "unknown" means that the item has no median, and that the price is not far from the shop's. */
export type Verdict = "far-below" | "good" | "usual" | "far-above" | "unknown";

/** The fewest recent sales that give a median. */
export const FEWEST_SALES = 3;

const GOOD_DEAL_SHARE = 0.8;

/** A price is far from the usual at this many times more, or less. */
const FAR_FACTOR = 2;

/**
 * Players sell well under the shop's price all the time. So against that price alone, a price is
 * far below only at this many times less, as when a zero was left out.
 */
const FAR_UNDER_SHOP_FACTOR = 10;

/** The highest unit price that is a good deal: a fifth under the median, and not over the shop's. */
export const goodDealCeiling = ({ median, shop = Infinity }: Guide): number | undefined =>
  median === undefined ? undefined : Math.min(median * GOOD_DEAL_SHARE, shop);

export const isGoodDeal = (unitPrice: number, guide: Guide): boolean =>
  unitPrice <= (goodDealCeiling(guide) ?? -Infinity);

/** The price that a warning compares with: the lower of the median and the shop's. */
export const usualPrice = ({ median, shop }: Guide): number | undefined =>
  median === undefined ? shop : Math.min(median, shop ?? Infinity);

export function priceVerdict(unitPrice: number, guide: Guide): Verdict {
  const usual = usualPrice(guide);
  if (usual === undefined) return "unknown";
  if (unitPrice >= usual * FAR_FACTOR) return "far-above";
  if (guide.median === undefined)
    return unitPrice <= usual / FAR_UNDER_SHOP_FACTOR ? "far-below" : "unknown";
  if (unitPrice <= usual / FAR_FACTOR) return "far-below";
  return isGoodDeal(unitPrice, guide) ? "good" : "usual";
}

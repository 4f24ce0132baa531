import type { Catalog } from "@/lib/content/catalog/catalog";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import type { Player } from "@/lib/core/players/queries";
import type { MedianOf } from "@/lib/features/market/prices";
import { isCurrency } from "@/lib/platform/base/asset";
import { groupBy, sum } from "@/lib/platform/base/lists";
import type { LoggedOperation } from "./log";
import { tradeLeaning } from "./trade-leaning";

/** A deal is lopsided when one side is worth this many times the other. */
export const LOPSIDED_RATIO = 3;
export const REPEATS_FLAGGED = 3;

const SALE_KINDS: readonly OperationKind[] = ["sale", "fill", "auction_sale"];

/** What was sold and what was paid, or null if the operation is no kind of sale. */
export function saleIn({ kind, parties: [seller, buyer] }: LoggedOperation) {
  const [sold] = seller?.gave ?? [];
  const [paid] = buyer?.gave ?? [];
  if (!SALE_KINDS.includes(kind) || !sold || !paid || !isCurrency(paid.asset)) return null;
  return { sold, price: paid.amount, currency: paid.asset };
}

/** A sale's unit price divided by the median price, or null unless it is far above or below it. */
export function oddPriceRatio(operation: LoggedOperation, medianOf: MedianOf): number | null {
  const sale = saleIn(operation);
  if (!sale) return null;
  const median = medianOf(sale.sold.asset, sale.currency);
  if (median === undefined) return null;
  const ratio = sale.price / sale.sold.amount / median;
  return ratio >= LOPSIDED_RATIO || ratio <= 1 / LOPSIDED_RATIO ? ratio : null;
}

/** Positive if the deal much favours its first player, negative for the second, else 0. */
function leaning(operation: LoggedOperation, catalog: Catalog, medianOf: MedianOf): number {
  if (operation.kind === "transfer") return -1;
  if (operation.kind !== "trade") return Math.sign((oddPriceRatio(operation, medianOf) ?? 1) - 1);
  // What the first player gave includes their tax, which benefits nobody. So it is measured by what
  // the other one got, or an even swap of dust would look like a gift of that tax.
  const [got = [], gave = []] = operation.parties.map((party) => party.got);
  return tradeLeaning({ got, gave }, LOPSIDED_RATIO, catalog, medianOf);
}

export interface LopsidedPair {
  giver: Player;
  taker: Player;
  deals: number;
  /** The number of deals that favour the taker, minus the number that favour the giver. */
  oneWay: number;
}

/** Only the pairs that have dealt since `activeSince` are given, but all their deals count. */
export function lopsidedPairs(
  deals: readonly LoggedOperation[],
  catalog: Catalog,
  medianOf: MedianOf,
  activeSince: Date,
): LopsidedPair[] {
  const pairOf = ({ parties }: LoggedOperation) =>
    parties
      .map(({ player }) => player.uuid)
      .sort()
      .join();
  return [...groupBy(deals, pairOf).values()]
    .filter((between) => between.some(({ at }) => at > activeSince))
    .flatMap((between) => {
      const [one, other] = between[0].parties.map(({ player }) => player);
      if (!one || !other) return [];
      const forOne = sum(
        between.map(
          (deal) =>
            leaning(deal, catalog, medianOf) * (deal.parties[0]?.player.uuid === one.uuid ? 1 : -1),
        ),
      );
      const sides = forOne > 0 ? { giver: other, taker: one } : { giver: one, taker: other };
      return [{ ...sides, deals: between.length, oneWay: Math.abs(forOne) }];
    })
    .filter((pair) => pair.oneWay >= REPEATS_FLAGGED)
    .sort((a, b) => b.oneWay - a.oneWay);
}

import { currenciesOf, requireAsset, type Catalog } from "@/lib/content/catalog/catalog";
import { isCurrency, type Currency, type Stack } from "@/lib/platform/base/asset";
import { requirePrice, taxOn } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";

// A sum is the dust or the money in a column. It is stored, reviewed and confirmed like an item.

type Sum = Stack & { asset: Currency };

const sumsIn = (stacks: readonly Stack[]): Sum[] =>
  stacks.filter((stack): stack is Sum => isCurrency(stack.asset));

export const tradableCurrencies = (catalog: Catalog): Currency[] =>
  catalog.settings.market.allow_transfers ? currenciesOf(catalog) : [];

/** Refuses, by its cause, any sum among `stacks` that a trade may not hold now. */
export function requireSumsAllowed(catalog: Catalog, stacks: readonly Stack[]): void {
  for (const { asset, amount } of sumsIn(stacks)) {
    requireAsset(catalog, asset);
    if (!catalog.settings.market.allow_transfers)
      throw new Refusal("transfers_disabled", "Dust and money cannot be traded on this site.");
    requirePrice(amount, asset);
  }
}

/**
 * A trade's tax rate once `stacks` are put in it. The first sum fixes the rate, so that a change of
 * the config never alters what the players have confirmed.
 */
export const taxPercentWith = (
  { settings }: Catalog,
  stacks: readonly Stack[],
  fixed: number | null = null,
): number | null => fixed ?? (sumsIn(stacks).length > 0 ? settings.market.tax_percent : null);

/** The tax on each sum of a column. A sum that is too small to pay any is left out. */
export const taxesOn = (column: readonly Stack[], taxPercent: number | null): Stack[] =>
  sumsIn(column)
    .map(({ asset, amount }) => ({ asset, amount: taxOn(amount, taxPercent ?? 0) }))
    .filter(({ amount }) => amount > 0);

import type { GuideOf } from "@/lib/features/market/price-guide";
import { usualPrice } from "@/lib/features/market/price-verdict";
import { isCurrency, type Asset, type Currency, type Stack } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";

/** What one side of a trade is worth. Dust and money have no exchange rate, so each has a total. */
export interface SideValue {
  totals: { currency: Currency; value: number }[];
  /** How many copies have no price, and are in no total. */
  unpriced: number;
}

/** Counts each item at its usual price, in the first of `currencies` in which it has one. */
export function sideValue(
  stacks: readonly Stack[],
  guideOf: GuideOf,
  currencies: readonly Currency[],
): SideValue {
  const priceIn = (currency: Currency, asset: Asset) =>
    asset === currency ? 1 : isCurrency(asset) ? undefined : usualPrice(guideOf(asset, currency));
  const priced = stacks.map(({ asset, amount }) => {
    const currency = currencies.find((one) => priceIn(one, asset) !== undefined);
    return {
      asset,
      amount,
      currency,
      value: amount * ((currency && priceIn(currency, asset)) ?? 0),
    };
  });
  const totals = currencies.flatMap((currency) => {
    const values = priced.filter((one) => one.currency === currency).map(({ value }) => value);
    return values.length > 0 ? [{ currency, value: Math.round(sum(values)) }] : [];
  });
  const unpriced = priced.filter(({ asset, currency }) => !currency && !isCurrency(asset));
  return { totals, unpriced: sum(unpriced.map(({ amount }) => amount)) };
}

/**
 * The currencies in which to value a trade, the preferred one first. Money leads when it is the only
 * currency on the table, so that cards can be compared with the sum that is offered for them.
 */
export function valuedIn(stacks: readonly Stack[], currencies: readonly Currency[]): Currency[] {
  const holds = (currency: Currency) => stacks.some(({ asset }) => asset === currency);
  return holds("money") && !holds("dust") ? currencies.toReversed() : [...currencies];
}

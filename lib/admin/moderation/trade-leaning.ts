import type { Catalog } from "@/lib/content/catalog/catalog";
import { catalogWorth } from "@/lib/content/catalog/worth";
import type { MedianOf } from "@/lib/features/market/prices";
import {
  CURRENCIES,
  isCurrency,
  moduleKindOf,
  type Asset,
  type Stack,
} from "@/lib/platform/base/asset";

/**
 * Whether a player got at least `ratio` times what they gave in a trade (1), the reverse (-1), or
 * neither (0). Dust and money have no exchange rate, so a side must be ahead in both. In a trade
 * with money, an item counts in money if it has a median in money.
 */
export function tradeLeaning(
  { got, gave }: { got: readonly Stack[]; gave: readonly Stack[] },
  ratio: number,
  catalog: Catalog,
  medianOf: MedianOf,
): number {
  const hasMoney = [...got, ...gave].some(({ asset }) => asset === "money");

  function priceOf(asset: Asset) {
    if (isCurrency(asset)) return [asset, 1] as const;
    const inMoney = hasMoney ? medianOf(asset, "money") : undefined;
    if (inMoney !== undefined) return ["money", inMoney] as const;
    return ["dust", medianOf(asset, "dust") ?? catalogWorth(catalog, asset)] as const;
  }

  function worth(stacks: readonly Stack[]) {
    const totals = { dust: 0, money: 0 };
    for (const { asset, amount } of stacks) {
      const [currency, price] = priceOf(asset);
      totals[currency] += amount * price;
    }
    return totals;
  }

  // The catalog gives a module's asset no worth. Without a median, it may be worth any sum.
  const isUnpriced = ({ asset }: Stack) => moduleKindOf(asset) && priceOf(asset)[1] === 0;
  const outweighs = (one: readonly Stack[], other: readonly Stack[]) =>
    !other.some(isUnpriced) &&
    CURRENCIES.every((currency) => worth(one)[currency] >= worth(other)[currency] * ratio);
  return Number(outweighs(got, gave)) - Number(outweighs(gave, got));
}

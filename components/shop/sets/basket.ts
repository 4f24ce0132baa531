import type { ItemView } from "@/components/cards/item-view";
import type { Funds } from "@/components/cards/purse";
import { CURRENCIES, type Currency } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";

/** A missing card at its cheapest source, as the page sends it to the browser. */
export interface PlanLine {
  /** The card's id, which is the same for the card and its holo. */
  card: string;
  item: ItemView;
  amount: number;
  price: number;
  currency: Currency;
  /** Both are null for the shop. */
  listing: number | null;
  seller: string | null;
  /** The usual price of one copy, given only if this listing is far above it. */
  usual?: number | undefined;
}

/** A tick is for a card in one currency, so that a new plan never spends the other one unasked. */
export const tickOf = ({ card, currency }: PlanLine): string => `${card} ${currency}`;

export const totalsOf = (lines: readonly PlanLine[]) =>
  CURRENCIES.map((currency) => ({
    currency,
    value: sum(lines.filter((line) => line.currency === currency).map(({ price }) => price)),
  })).filter(({ value }) => value > 0);

/** What the player lacks in each currency to pay for these lines. */
export const shortfallOf = (lines: readonly PlanLine[], funds: Funds) =>
  totalsOf(lines)
    .map(({ currency, value }) => ({ currency, value: value - (funds[currency] ?? 0) }))
    .filter(({ value }) => value > 0);

/** As many of these lines as the funds can pay for, which means the cheapest. */
export function affordable(lines: readonly PlanLine[], funds: Funds): PlanLine[] {
  const left = { dust: 0, money: 0, ...funds };
  return lines
    .toSorted((a, b) => a.price - b.price)
    .filter(({ currency, price }) => (left[currency] -= price) >= 0);
}

/** The lines that are new, gone or different, between two versions of a basket. */
export function differences(before: readonly PlanLine[], after: readonly PlanLine[]) {
  const byTick = (lines: readonly PlanLine[]) => new Map(lines.map((line) => [tickOf(line), line]));
  const [old, fresh] = [byTick(before), byTick(after)];
  return [...new Map([...old, ...fresh])]
    .map(([tick, line]) => ({ line, was: old.get(tick), now: fresh.get(tick) }))
    .filter(({ was, now }) => was?.price !== now?.price || was?.listing !== now?.listing);
}

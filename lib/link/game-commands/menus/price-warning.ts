import { priceVerdict, usualPrice, type Guide } from "@/lib/features/market/price-verdict";
import type { Currency } from "@/lib/platform/base/asset";
import type { Voice } from "./voice";

/** The line that warns of a price far from the usual, if there is cause. `price` is for the stack. */
export function priceWarning(
  { t, sum }: Voice,
  { amount, price, currency }: { amount: number; price: number; currency: Currency },
  guide: Guide,
  only?: "far-above" | "far-below",
): string[] {
  const verdict = priceVerdict(price / amount, guide);
  if ((verdict !== "far-above" && verdict !== "far-below") || (only ?? verdict) !== verdict)
    return [];
  const usual = sum(Math.round((usualPrice(guide) ?? 0) * amount), currency);
  return [`<red>${t(`menus.warning.${verdict}`, { sum: sum(price, currency), usual })}`];
}

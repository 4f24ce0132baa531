import { holdingsOf } from "@/lib/core/binder/queries";
import type { Voice } from "@/lib/core/game-menu/voice";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import { priceVerdict, usualPrice, type Guide } from "@/lib/features/market/price-verdict";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import type { Visit } from "./screen";

/** The guide that a buyer judges a stack by, and the line that gives its usual price, if any. */
export async function guideForBuyer(
  { t, sum, catalog, context, player }: Visit,
  { asset, amount, currency }: { asset: Asset; amount: number; currency: Currency },
) {
  const holdings = await holdingsOf(context.db, player);
  const guideOf = await loadPriceGuide(context.db, catalog, context.now(), [asset], holdings);
  const guide = guideOf(asset, currency);
  const usual = guide.median && sum(Math.round(guide.median * amount), currency);
  return { guide, usualLines: usual ? [t("menus.usualPrice", { sum: usual })] : [] };
}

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

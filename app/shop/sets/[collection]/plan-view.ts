import { pageContext } from "@/components/shell/page-context";
import type { PlanLine } from "@/components/shop/sets/basket";
import { shownName } from "@/lib/core/players/names";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import { priceVerdict, usualPrice } from "@/lib/features/market/price-verdict";
import type { SetPlan } from "@/lib/link/finish-set/plan-set";
import { splitCard } from "@/lib/platform/base/asset";

/** A plan's lines for the browser. They are all on sale, so none of them is masked. */
export async function planLines({ lines, otherCurrency }: SetPlan): Promise<PlanLine[]> {
  const { db, now, catalog, view } = await pageContext();
  const all = [...lines, ...otherCurrency];
  const listed = all.filter(({ listing }) => listing !== null).map(({ asset }) => asset);
  const guideOf = await loadPriceGuide(db, catalog, now, listed);
  return all.map(({ asset, amount, price, currency, listing, seller }) => {
    const guide = guideOf(asset, currency);
    const isDear = listing !== null && priceVerdict(price / amount, guide) === "far-above";
    return {
      card: splitCard(asset)?.cardId ?? "",
      item: view(asset),
      amount,
      price,
      currency,
      listing,
      seller: seller && shownName(seller),
      ...(isDear && { usual: usualPrice(guide) }),
    };
  });
}

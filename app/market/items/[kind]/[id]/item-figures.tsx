import { CurrencySwitch } from "@/components/market/currency-switch";
import { PriceFigure } from "@/components/market/price-figure";
import { pageContext } from "@/components/shell/page-context";
import { censusOf } from "@/lib/core/binder/census";
import type { Holdings } from "@/lib/core/binder/rules";
import { bestOffers } from "@/lib/features/market/best-offers";
import { guideFrom } from "@/lib/features/market/price-guide";
import { figuresOf } from "@/lib/features/market/sales-figures";
import { moduleKindOf, splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { currentSite } from "@/lib/platform/site/site";

interface Props {
  asset: Asset;
  currency: Currency;
  viewer: Holdings;
  /** False for a secret card that the viewer has not found, whose orders and copies are not told. */
  isKnown: boolean;
  /** The shop's price goes by rarity, so it would give away one that is hidden. */
  hidesRarity: boolean;
}

export async function ItemFigures({ asset, currency, viewer, isKnown, hidesRarity }: Props) {
  const { db, now, t, catalog } = await pageContext();
  const [[offers], sales, census] = await Promise.all([
    bestOffers(db, now, currency, [asset]),
    figuresOf(db, now, asset),
    isKnown && splitCard(asset) ? censusOf(currentSite(), asset) : undefined,
  ]);
  const sold = sales.find((one) => one.currency === currency);
  const { shop } = guideFrom(catalog, now, () => undefined, viewer)(asset, currency);
  const figures = [
    ["ask", offers?.ask],
    ["bid", isKnown ? offers?.bid : null],
    ["median", sold?.median],
    ["trend", sold?.trend],
    ["shop", hidesRarity ? null : shop],
    ["volume", sold?.volume ?? 0],
    ["copies", census?.copies],
  ] as const;
  const shown = figures.filter(
    ([column]) => !moduleKindOf(asset) || (column !== "shop" && column !== "copies"),
  );
  return (
    <section className="panel grid content-start gap-2 p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="font-sans text-lg font-extrabold">{t("priceTable.title")}</h2>
        <CurrencySwitch catalog={catalog} current={currency} />
      </div>
      <dl className="divide-y divide-seam/60 text-sm">
        {shown.map(([column, value]) => (
          <div key={column} className="flex items-center justify-between gap-3 py-1.5 lg:py-2">
            <dt className="text-muted">{t(`priceTable.figures.${column}`)}</dt>
            <dd className="font-bold tabular-nums">
              <PriceFigure {...{ column, value, currency }} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

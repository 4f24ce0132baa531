import { pageContext } from "@/components/shell/page-context";
import { DayChart } from "@/components/ui/day-chart";
import { chartedPrices, priceHistory } from "@/lib/features/market/prices";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { UNITS_PER_WHOLE } from "@/lib/platform/base/price";

export async function PricePanel({ asset, currency }: { asset: Asset; currency: Currency }) {
  const { db, catalog, now, t } = await pageContext();
  const history = await priceHistory(db, catalog, now, { asset, currency });
  const { days } = history;
  const dates = days.map(({ day }) => day);
  const prices = chartedPrices(history).map((price) => price && price / UNITS_PER_WHOLE[currency]);
  return (
    <section className="panel grid grid-cols-1 content-start gap-2 p-4">
      <h2 className="font-sans text-lg font-extrabold">{t("market.prices")}</h2>
      {days.some(({ volume }) => volume > 0) ? (
        <>
          <DayChart
            label={t("market.median")}
            days={dates}
            series={[
              {
                name: t("market.median"),
                color: "var(--color-gold)",
                shape: "line",
                values: prices,
              },
            ]}
            className="h-32"
          />
          <DayChart
            label={t("market.volume")}
            days={dates}
            series={[
              {
                name: t("market.volume"),
                color: "var(--color-blue)",
                shape: "bars",
                values: days.map(({ volume }) => volume || null),
              },
            ]}
            className="h-10"
            steps={1}
          />
        </>
      ) : (
        <p className="py-8 text-center text-muted lg:py-24">{t("market.noSales")}</p>
      )}
    </section>
  );
}

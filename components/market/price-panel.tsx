import { Amount } from "@/components/cards/amount";
import { pageContext } from "@/components/shell/page-context";
import { DayChart } from "@/components/ui/day-chart";
import { QueryLink } from "@/components/ui/query-link";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { priceHistory } from "@/lib/features/market/prices";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { UNITS_PER_WHOLE } from "@/lib/platform/base/price";

export async function PricePanel({ asset, currency }: { asset: Asset; currency: Currency }) {
  const { db, catalog, now, t } = await pageContext();
  const { median, days } = await priceHistory(db, catalog, now, { asset, currency });
  const dates = days.map(({ day }) => day);
  const prices = days.map((day) => day.median && day.median / UNITS_PER_WHOLE[currency]);
  const currencies = currenciesOf(catalog);
  return (
    <section className="panel grid grid-cols-1 content-start gap-4 p-4 sm:p-5">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div>
          <h2 className="font-sans text-lg font-extrabold">{t("market.prices")}</h2>
          <p className="flex items-center gap-2 text-sm text-muted">
            {t(median === null ? "market.noMedian" : "market.median")}
            {median !== null && (
              <span className="text-lg text-ink">
                <Amount currency={currency} value={median} />
              </span>
            )}
          </p>
        </div>
        {currencies.length > 1 && (
          <nav aria-label={t("common.currency")} className="segmented">
            {currencies.map((one) => (
              <QueryLink
                key={one}
                replace
                set={{ currency: one }}
                aria-current={one === currency || undefined}
              >
                {t(`item.${one}`)}
              </QueryLink>
            ))}
          </nav>
        )}
      </div>
      {days.some(({ volume }) => volume > 0) ? (
        <>
          <DayChart
            label={t("market.median")}
            days={dates}
            series={[{ name: t("market.median"), color: "#f5c04a", shape: "line", values: prices }]}
            className="h-32 md:h-52"
          />
          <DayChart
            label={t("market.volume")}
            days={dates}
            series={[
              {
                name: t("market.volume"),
                color: "#7db8ff",
                shape: "bars",
                values: days.map(({ volume }) => volume || null),
              },
            ]}
            className="h-14"
          />
        </>
      ) : (
        <p className="py-16 text-center text-muted">{t("market.noSales")}</p>
      )}
    </section>
  );
}

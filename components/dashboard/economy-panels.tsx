import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { INDEX_BASE } from "@/lib/admin/dashboard/figures";
import { FEWEST_ITEMS } from "@/lib/admin/dashboard/price-change";
import type { Report } from "@/lib/admin/dashboard/report";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import type { Currency } from "@/lib/platform/base/asset";
import { UNITS_PER_WHOLE } from "@/lib/platform/base/price";
import { Chart } from "./chart";
import { Headline } from "./headline";
import { Panel, PanelRow } from "./panel";

const COLORS: Record<Currency, string> = {
  dust: "var(--color-violet)",
  money: "var(--color-good)",
};

const toEconomy = (text: ReactNode) => (
  <Link href="/staff/economy" className="link">
    {text}
  </Link>
);

async function Circulation({ currency, report }: { currency: Currency; report: Report }) {
  const { t } = await pageContext();
  const { days, circulation } = report;
  const title = t(`dashboard.circulation.${currency}`);
  const values = circulation[currency].values.map(
    (held) => held && held / UNITS_PER_WHOLE[currency],
  );
  return (
    <Panel title={title} note={t.rich("dashboard.circulation.note", { link: toEconomy })}>
      <Headline
        figure={circulation[currency]}
        kind="level"
        period={days.length}
        say={(value) => <Amount currency={currency} value={value} />}
        isNeutral
      />
      <Chart
        label={title}
        days={days}
        numbers={{ minimumFractionDigits: currency === "money" ? 2 : 0 }}
        series={[{ name: t(`item.${currency}`), color: COLORS[currency], shape: "line", values }]}
      />
    </Panel>
  );
}

async function PriceIndex({ report: { days, prices } }: { report: Report }) {
  const { t, format, catalog } = await pageContext();
  const title = t("dashboard.prices.title");
  const numbers = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const measured = currenciesOf(catalog).filter((currency) => prices[currency].current !== null);
  const [first] = measured;
  return (
    <Panel
      title={first ? t(`dashboard.prices.${first}`) : title}
      note={t("dashboard.prices.note", { base: INDEX_BASE })}
    >
      {first ? (
        <>
          <Headline
            figure={prices[first]}
            kind="level"
            period={days.length}
            say={(index) => format.number(index, numbers)}
            isNeutral
          />
          <Chart
            label={title}
            days={days}
            numbers={numbers}
            baseline={INDEX_BASE}
            series={measured.map((currency) => ({
              ...{ name: t(`item.${currency}`), color: COLORS[currency] },
              ...{ shape: "line", values: prices[currency].values },
            }))}
          />
        </>
      ) : (
        <p className="my-auto py-8 text-center text-sm text-muted">
          {t("dashboard.prices.tooFew", { count: FEWEST_ITEMS })}
        </p>
      )}
    </Panel>
  );
}

export async function EconomyPanels({ report }: { report: Report }) {
  const { catalog } = await pageContext();
  return (
    <PanelRow>
      {currenciesOf(catalog).map((currency) => (
        <Circulation key={currency} currency={currency} report={report} />
      ))}
      <PriceIndex report={report} />
    </PanelRow>
  );
}

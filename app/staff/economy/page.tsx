import { CircleCheck } from "lucide-react";
import { Suspense } from "react";
import { Amount } from "@/components/cards/amount";
import { pageContext } from "@/components/shell/page-context";
import { DayChart } from "@/components/ui/day-chart";
import { Facts } from "@/components/ui/facts";
import { Section } from "@/components/ui/page";
import { currencyReport } from "@/lib/admin/dashboard/economy";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { checkLedgerQueued } from "@/lib/link/game-commands/check-ledger";
import type { Currency } from "@/lib/platform/base/asset";
import { UNITS_PER_WHOLE } from "@/lib/platform/base/price";

const FLOWS = [
  ["created", "var(--color-good)"],
  ["destroyed", "var(--color-violet)"],
] as const;

async function LedgerCheck() {
  const { db, t } = await pageContext();
  const { ok, faults } = await checkLedgerQueued(db);
  if (ok)
    return (
      <p className="flex items-center gap-2 text-good">
        <CircleCheck size={20} className="shrink-0" /> {t("staff.checkOk")}
      </p>
    );
  return (
    <div role="alert" className="text-bad">
      <p className="font-bold">{t("staff.checkFailed")}</p>
      <ul lang="en" className="list-disc pl-5 text-sm wrap-anywhere">
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
    </div>
  );
}

async function CurrencyPanel({ currency }: { currency: Currency }) {
  const { db, now, t, catalog } = await pageContext();
  const report = await currencyReport(db, catalog, now, currency);
  const sum = (value: number) => <Amount currency={currency} value={value} />;
  const series = FLOWS.map(([flow, color]) => ({
    name: t(`staff.${flow}`),
    color,
    shape: "bars" as const,
    values: report.days.map((day) => day[flow] / UNITS_PER_WHOLE[currency] || null),
  }));
  const rows = [
    ...report.kinds.map((row) => ({ ...row, name: t(`log.kinds.${row.kind}`) })),
    { ...report, name: t("staff.total") },
  ];
  return (
    <Section title={t(`item.${currency}`)} lead={t("staff.last30")} className="panel p-4 sm:p-5">
      <Facts rows={[[t("staff.held"), sum(report.held)]]} />
      <DayChart
        label={t(`item.${currency}`)}
        days={report.days.map(({ day }) => day)}
        series={series}
      />
      <table className="data-table">
        <thead>
          <tr>
            <th>{t("log.kind")}</th>
            {FLOWS.map(([flow]) => (
              <th key={flow} className="text-right">
                {t(`staff.${flow}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name} className="last:font-extrabold">
              <td>{row.name}</td>
              {FLOWS.map(([flow]) => (
                <td key={flow} className="text-right">
                  {row[flow] > 0 ? sum(row[flow]) : "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

export default async function EconomyPage() {
  await staffOrNotFound("staff");
  const { t, catalog } = await pageContext();
  return (
    <>
      <Section title={t("staff.check")} className="panel p-4 sm:p-5">
        <Suspense fallback={<p className="text-muted">{t("staff.checking")}</p>}>
          <LedgerCheck />
        </Suspense>
      </Section>
      <div className="grid auto-cols-fr gap-5 lg:grid-flow-col">
        {currenciesOf(catalog).map((currency) => (
          <CurrencyPanel key={currency} currency={currency} />
        ))}
      </div>
    </>
  );
}

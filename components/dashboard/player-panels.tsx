import { pageContext } from "@/components/shell/page-context";
import type { Figure, Report } from "@/lib/admin/dashboard/report";
import { Chart } from "./chart";
import { Headline } from "./headline";
import { Panel, PanelRow } from "./panel";

interface CountProps {
  name: "active" | "newcomers" | "opened";
  color: string;
  report: Report;
}

/** A panel for something that is counted each day. */
export async function CountPanel({ name, color, report }: CountProps) {
  const { t } = await pageContext();
  const { days, [name]: figure } = report;
  const title = t(`dashboard.${name}.title`);
  const { values } = figure;
  return (
    <Panel title={title} note={t(`dashboard.${name}.note`)}>
      <Headline figure={figure} kind="total" period={days.length} />
      <Chart
        label={title}
        days={days}
        series={[{ name: t(`dashboard.${name}.series`), color, shape: "bars", values }]}
      />
    </Panel>
  );
}

async function ReturnPanel({ report }: { report: Report }) {
  const { t, format } = await pageContext();
  const { days, returning, returningNewcomers } = report;
  const line = (name: "all" | "new", color: string, { values }: Figure) =>
    ({ name: t(`dashboard.returning.${name}`), color, shape: "line", values }) as const;
  const title = t("dashboard.returning.title");
  const numbers = { style: "percent" } as const;
  return (
    <Panel title={title} note={t("dashboard.returning.note")}>
      <Headline
        figure={returning}
        kind="level"
        period={days.length}
        say={(share) => format.number(share, numbers)}
        isShare
      />
      <Chart
        label={title}
        days={days}
        numbers={numbers}
        series={[
          line("all", "var(--color-gold)", returning),
          line("new", "var(--color-blue)", returningNewcomers),
        ]}
      />
    </Panel>
  );
}

export function PlayerPanels({ report }: { report: Report }) {
  return (
    <PanelRow>
      <CountPanel name="active" color="var(--color-accent)" report={report} />
      <CountPanel name="newcomers" color="var(--color-blue)" report={report} />
      <ReturnPanel report={report} />
    </PanelRow>
  );
}

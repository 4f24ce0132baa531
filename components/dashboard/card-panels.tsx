import type { ReactNode } from "react";
import { RarityLabel } from "@/components/cards/rarity-label";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import type { Report } from "@/lib/admin/dashboard/report";
import { sum } from "@/lib/platform/base/lists";
import { RARITIES, type ByRarity } from "@/lib/platform/base/rarity";
import { Chart } from "./chart";
import { Change, Headline } from "./headline";
import { Panel, PanelRow } from "./panel";
import { CountPanel } from "./player-panels";

const COLORS: ByRarity<string> = {
  COMMON: "var(--color-silver)",
  RARE: "var(--color-blue)",
  EPIC: "var(--color-violet)",
  LEGENDARY: "var(--color-legendary)",
};

const toEachCard = (text: ReactNode) => (
  <Link href="/market/prices?sort=copies" className="link">
    {text}
  </Link>
);

async function RarityTable({ cards }: Pick<Report, "cards">) {
  const { t, format } = await pageContext();
  return (
    <table className="data-table tabular-nums **:[td]:text-right **:[th,td]:px-1">
      <thead>
        <tr className="*:not-first:text-right">
          {(["rarity", "copies", "holos", "change"] as const).map((column) => (
            <th key={column}>{t(`dashboard.cards.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {RARITIES.map((rarity) => (
          <tr key={rarity}>
            <th scope="row">
              <RarityLabel rarity={rarity} />
            </th>
            <td className="font-bold">{format.number(cards[rarity].current ?? 0)}</td>
            <td>{format.number(cards[rarity].holos)}</td>
            <td>{cards[rarity].previous ? <Change figure={cards[rarity]} isNeutral /> : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

async function Populations({ report: { days, cards } }: { report: Report }) {
  const { t } = await pageContext();
  const title = t("dashboard.cards.title");
  const total = (when: "current" | "previous") =>
    sum(RARITIES.map((rarity) => cards[rarity][when] ?? 0));
  return (
    <Panel
      title={title}
      note={t.rich("dashboard.cards.note", { link: toEachCard })}
      className="lg:col-span-2"
    >
      <Headline
        figure={{ current: total("current"), previous: total("previous") }}
        kind="level"
        period={days.length}
        isNeutral
      />
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 md:grid-cols-[4fr_3fr]">
        <Chart
          label={title}
          days={days}
          series={RARITIES.map((rarity) => ({
            ...{ name: t(`rarity.${rarity}`), color: COLORS[rarity] },
            ...{ shape: "line", values: cards[rarity].values },
          }))}
        />
        <RarityTable cards={cards} />
      </div>
    </Panel>
  );
}

export function CardPanels({ report }: { report: Report }) {
  return (
    <PanelRow>
      <CountPanel name="opened" color="var(--color-accent)" report={report} />
      <Populations report={report} />
    </PanelRow>
  );
}

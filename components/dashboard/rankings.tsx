import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { staffPath } from "@/components/players/paths";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import type { Ranking, Report } from "@/lib/admin/dashboard/report";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import { loadPlayers, type Player } from "@/lib/core/players/queries";
import { Panel, PanelRow } from "./panel";

interface Props {
  ranking: Ranking;
  playerOf: (uuid: string) => Player;
  say: (score: number) => ReactNode;
}

async function RankedPlayers({ ranking, playerOf, say }: Props) {
  const { t } = await pageContext();
  const [top] = ranking;
  if (!top)
    return <p className="my-auto py-8 text-center text-sm text-muted">{t("dashboard.nobody")}</p>;
  return (
    <ol className="mt-2 mb-auto grid grid-cols-1 gap-1 text-sm">
      {ranking.map(({ player: uuid, score }, index) => {
        const player = playerOf(uuid);
        return (
          <li key={uuid} className="relative isolate flex min-h-8 items-center gap-2 px-2">
            <span
              className="absolute inset-y-0 left-0 -z-1 rounded-md bg-night"
              style={{ width: `${(score / top.score) * 100}%` }}
            />
            <span className="w-4 shrink-0 text-right text-xs text-muted tabular-nums">
              {index + 1}
            </span>
            <PlayerLink player={withoutTitle(player)} href={staffPath(player)} />
            {player.frozen && <span className="badge text-bad">{t("dashboard.frozen")}</span>}
            <b className="ml-auto shrink-0 tabular-nums">{say(score)}</b>
          </li>
        );
      })}
    </ol>
  );
}

export async function Rankings({ report }: { report: Report }) {
  const { db, t, format, catalog, when } = await pageContext();
  const { richest, farmers, rankedAtMs } = report.rankings;
  const age =
    rankedAtMs < report.countedAtMs
      ? ` ${t("dashboard.ranked", { date: when(new Date(rankedAtMs)) })}`
      : "";
  const ranked = [...Object.values(richest).flat(), ...farmers].map(({ player }) => player);
  const playerOf = await loadPlayers(db, ranked);
  return (
    <PanelRow>
      {currenciesOf(catalog).map((currency) => (
        <Panel
          key={currency}
          title={t(`dashboard.richest.${currency}`)}
          note={t("dashboard.richest.note") + age}
        >
          <RankedPlayers
            ranking={richest[currency]}
            playerOf={playerOf}
            say={(value) => <Amount currency={currency} value={value} />}
          />
        </Panel>
      ))}
      <Panel
        title={t("dashboard.farmers.title")}
        note={t("dashboard.farmers.note", { days: report.days.length }) + age}
      >
        <RankedPlayers
          ranking={farmers}
          playerOf={playerOf}
          say={(drops) => format.number(drops)}
        />
      </Panel>
    </PanelRow>
  );
}

import { X } from "lucide-react";
import { DEATH_COST } from "@/lib/modules/bingo/rules";
import { playing } from "@/lib/modules/bingo/store";
import { distinct } from "@/module-kit/shared";
import { CommandForm, DialogButton } from "@/module-kit/ui";
import { TeamMark } from "../team-mark";
import type { MatchView } from "../view";
import { remove } from "./actions";

export function Roster({ view }: { view: MatchView }) {
  const { t, match } = view;
  const teams = distinct([...match.standings, ...playing(match)].map(({ team }) => team));
  if (teams.length === 0) return <p className="text-sm text-muted">{t("bingo.nobodyJoined")}</p>;
  return (
    <ul className="rows">
      {teams.map((team) => {
        const standing = match.standings.find((one) => one.team === team);
        return (
          <li key={team}>
            <b className="flex min-w-24 items-center gap-2">
              <TeamMark team={team} /> {view.team(team)}
            </b>
            <span className="flex flex-1 flex-wrap gap-1">
              {playing(match, team).map(({ uuid: player, name }) => {
                const title = t("bingo.admin.removePlayer", { name });
                const text = (
                  <>
                    {name} <X size={12} role="img" aria-label={t("bingo.editor.remove")} />
                  </>
                );
                return match.isOpen ? (
                  <DialogButton
                    key={player}
                    {...{ text, title }}
                    className="min-h-7 px-2 py-0 text-xs"
                  >
                    <CommandForm action={remove} input={{ match: match.id, player }} submit={title}>
                      <p className="text-muted">{t("bingo.admin.confirm.remove")}</p>
                    </CommandForm>
                  </DialogButton>
                ) : (
                  <span key={player} className="badge">
                    {name}
                  </span>
                );
              })}
            </span>
            {standing && (
              <span className="tabular-nums">
                <span className="text-xs text-muted">
                  {t("bingo.admin.sum", { ...standing, lost: standing.deaths * DEATH_COST })}
                </span>{" "}
                <b>{t("bingo.points", { count: standing.points })}</b>
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

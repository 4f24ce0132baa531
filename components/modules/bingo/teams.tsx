import { Flag, Skull } from "lucide-react";
import { hasPlayLeft, seatFor } from "@/lib/modules/bingo/join-team";
import type { ScoredRound } from "@/lib/modules/bingo/rules";
import { playing } from "@/lib/modules/bingo/store";
import { signed } from "@/lib/modules/bingo/wording";
import { distinct } from "@/module-kit/shared";
import { Avatar, Link } from "@/module-kit/ui";
import { TeamButton } from "./team-button";
import { TeamMark } from "./team-mark";
import { teamStyle, type MatchView } from "./view";

const FAILURES = [
  ...(["bingo_closed", "bingo_full", "bingo_phase", "account_frozen", "rate_limited"] as const),
  ...(["unauthenticated", "network_error", "internal_error"] as const),
];

const failuresOf = ({ t }: MatchView) =>
  Object.fromEntries(FAILURES.map((code) => [code, t(`failure.${code}`)]));

/**
 * The button to join a team, or a solo match if `team` is left out. It is hidden if the viewer
 * cannot join.
 */
function Join({ view, team }: { view: MatchView; team?: number }) {
  const { t, match, me, myTeam } = view;
  const seat = me && seatFor(match, me, team, view.now);
  if (typeof seat !== "number" || seat === myTeam) return null;
  return (
    <TeamButton
      input={{ match: match.id, team }}
      failures={failuresOf(view)}
      label={team ? t("bingo.joinTeam", { team: view.team(team) }) : undefined}
      className={`${myTeam ? "" : "button-primary"} ${team ? "min-h-8 px-3 py-0" : ""}`}
    >
      {t(team ? "bingo.join" : "bingo.joinMatch")}
    </TeamButton>
  );
}

function Progress({ view, round, team }: { view: MatchView; round: ScoredRound; team: number }) {
  const { t, match } = view;
  const taken = round.squares.filter((takers) => takers.some((one) => one.team === team)).length;
  const finish = round.finishes.find((one) => one.team === team);
  const deaths = round.deaths.filter((death) => death.team === team).length;
  const total = match.setup.size ** 2;
  return (
    <div className="col-span-full flex items-center gap-2 text-xs font-bold text-muted tabular-nums">
      <div className="h-1.5 flex-1 overflow-hidden rounded-full bg-night">
        <div
          className="h-full bg-(--team) transition-[width]"
          style={{ width: `${(100 * taken) / total}%` }}
        />
      </div>
      {deaths > 0 && (
        <span className="flex items-center gap-0.5 text-bad">
          <Skull size={13} role="img" aria-label={t("bingo.deaths")} /> {deaths}
        </span>
      )}
      {finish && (
        <span className="flex items-center gap-0.5 text-gold">
          <Flag size={13} role="img" aria-label={t("bingo.bonus")} /> {signed(finish.points)}
        </span>
      )}
      <span>
        {taken}/{total}
      </span>
    </div>
  );
}

interface Props {
  view: MatchView;
  round: ScoredRound | undefined;
  /** Hides the buttons to join, leave and sign in. */
  isShowOnly?: boolean;
}

/** The standings, or in the lobby the teams to choose from. */
export function Teams({ view, round, isShowOnly }: Props) {
  const { t, match, me, myTeam } = view;
  const { teams, teamSize, lateJoin } = match.setup;
  const isSolo = teams.length === 0;
  const inLobby = isSolo ? distinct(playing(match).map((m) => m.team)) : teams.map((_, i) => i + 1);
  const numbers = round ? match.standings.map(({ team }) => team) : inLobby;
  const mayAct = match.isOpen && !isShowOnly;
  const takesNewcomers =
    !round || (lateJoin && !isSolo && numbers.some((team) => hasPlayLeft(match, team, view.now)));
  return (
    <>
      {numbers.length === 0 && <p className="text-muted">{t("bingo.nobodyJoined")}</p>}
      <ol aria-label={t(round ? "bingo.standings" : "bingo.teams")} className="grid gap-1.5">
        {numbers.map((team) => {
          const standing = match.standings.find((one) => one.team === team);
          const members = playing(match, team);
          return (
            <li
              key={team}
              style={teamStyle(team)}
              className={`panel grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2.5 gap-y-1 border-l-4 border-l-(--team) px-3 py-2 ${team === myTeam ? "bg-leather" : ""}`}
            >
              <span className="flex items-center gap-2 text-lg">
                {standing && <b className="min-w-3 text-sm text-muted">{standing.place}</b>}
                <TeamMark team={team} />
              </span>
              <div>
                <p className="truncate leading-tight font-extrabold">{view.team(team)}</p>
                {!isSolo && (
                  <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
                    {members.map(({ uuid, name }) => (
                      <span key={uuid} className="inline-flex items-center gap-1 py-0.5">
                        <Avatar uuid={uuid} size={16} /> {name}
                      </span>
                    ))}
                    {!round && (
                      <span>{t("bingo.placesLeft", { count: teamSize - members.length })}</span>
                    )}
                  </p>
                )}
              </div>
              <div className="flex items-center gap-3">
                {mayAct && !isSolo && <Join view={view} team={team} />}
                {standing && (
                  <b data-points className="min-w-9 text-right text-2xl font-black tabular-nums">
                    {standing.points}
                  </b>
                )}
              </div>
              {round && <Progress view={view} round={round} team={team} />}
            </li>
          );
        })}
      </ol>
      {mayAct && isSolo && <Join view={view} />}
      {mayAct && myTeam && (
        <TeamButton input={{ match: match.id, team: null }} failures={failuresOf(view)}>
          {t("bingo.leave")}
        </TeamButton>
      )}
      {mayAct && !me && takesNewcomers && (
        <Link href={view.isSignedIn ? "/account" : "/login"} className="button button-primary">
          {t(view.isSignedIn ? "bingo.noCharacter" : "bingo.signIn")}
        </Link>
      )}
    </>
  );
}

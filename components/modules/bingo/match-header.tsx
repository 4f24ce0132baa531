import { Trophy } from "lucide-react";
import { dueMs, elapsedMs } from "@/lib/modules/bingo/timeline";
import { MINUTE_MS } from "@/module-kit/shared";
import { Ticking } from "./ticking";
import type { MatchView } from "./view";

/**
 * The match's clock counts down to the end of the round or the break. It counts up instead if the
 * round has no time limit or is held open.
 */
function clockOf({ match, now }: MatchView) {
  const { phase, setup, isHeld } = match;
  const round = match.rounds.at(-1);
  if (!round || !match.isOpen || (phase === "break" && isHeld)) return undefined;
  if (phase === "break") {
    const label = match.round < setup.grids.length ? "nextRound" : "results";
    return { label, ms: dueMs(setup, match) - now.getTime(), pace: -1 } as const;
  }
  const [played, pace] = [elapsedMs(round, now.getTime()), phase === "running" ? 1 : 0];
  if (setup.roundMinutes === 0 || isHeld) return { label: "elapsed", ms: played, pace } as const;
  return { label: "left", ms: setup.roundMinutes * MINUTE_MS - played, pace: -pace } as const;
}

export function MatchHeader({ view, as: Title = "h1" }: { view: MatchView; as?: "h1" | "h2" }) {
  const { t, match } = view;
  const { phase, setup } = match;
  const [clock, winners] = [clockOf(view), view.winners()];
  const facts = [
    match.round > 0
      ? t("bingo.roundOf", { round: match.round, rounds: setup.grids.length })
      : t("bingo.rounds", { count: setup.grids.length }),
    t(`bingo.kinds.${setup.kind}`, { size: setup.size }),
    ...(match.isOpen ? [] : [view.when(match.record.at(-1)?.at ?? match.createdAt)]),
  ];
  return (
    <header className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
      <div className="min-w-0">
        <Title className="text-3xl sm:text-4xl">{view.title}</Title>
        <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
          <span className={`badge bg-panel ${phase === "running" ? "text-good" : "text-gold"}`}>
            {phase === "running" && <span className="size-2 animate-pulse rounded-full bg-good" />}
            {t(`bingo.phases.${phase}`)}
          </span>
          {match.isOpen && match.isHeld && (
            <span className="badge bg-panel text-gold">{t("bingo.held")}</span>
          )}
          {facts.join(" · ")}
        </p>
      </div>
      {clock && (
        <p role="timer" className="flex items-baseline gap-2">
          <span className="text-sm font-bold text-muted">{t(`bingo.clock.${clock.label}`)}</span>
          <b className="text-4xl font-black text-gold tabular-nums sm:text-5xl">
            <Ticking key={`${clock.ms} ${clock.pace}`} ms={clock.ms} pace={clock.pace} />
          </b>
        </p>
      )}
      {phase === "ended" && (
        <p
          className={`flex items-center gap-2 text-2xl font-display ${winners.length > 0 ? "text-gold" : "text-muted"}`}
        >
          {winners.length > 0 && <Trophy aria-hidden className="shrink-0" />}
          {t("bingo.winners", { winners: winners.join(", "), count: winners.length })}
        </p>
      )}
    </header>
  );
}

import { feedOf } from "@/lib/modules/bingo/feed";
import type { ScoredRound } from "@/lib/modules/bingo/rules";
import { elapsedMs } from "@/lib/modules/bingo/timeline";
import { signed } from "@/lib/modules/bingo/wording";
import { clockText } from "./clock-text";
import { TeamMark } from "./team-mark";
import type { MatchView } from "./view";

const LINES_SHOWN = 40;

export function Feed({ view, round }: { view: MatchView; round: ScoredRound }) {
  const lines = feedOf(view.match).filter(({ entry }) => entry.round === round.number);
  return (
    <div
      role="log"
      aria-label={view.t("bingo.feed")}
      tabIndex={0}
      className="panel max-h-64 divide-y divide-seam/50 overflow-y-auto text-sm"
    >
      {lines
        .slice(-LINES_SHOWN)
        .reverse()
        .map((news) => {
          const { kind, entry, points } = news;
          return (
            <p key={`${kind} ${entry.id}`} className="flex items-baseline gap-2 px-3 py-1.5">
              <span className="text-xs text-muted tabular-nums">
                {clockText(elapsedMs(round, entry.at.getTime()))}
              </span>
              {entry.team && (
                <span className="text-xs">
                  <TeamMark team={entry.team} />
                </span>
              )}
              <span
                className={`min-w-0 flex-1 wrap-break-word ${kind === "finished" ? "font-bold text-gold" : ""}`}
              >
                {view.news(news)}
              </span>
              {points !== undefined && (
                <b className={points < 0 ? "text-bad" : "text-good"}>{signed(points)}</b>
              )}
            </p>
          );
        })}
    </div>
  );
}

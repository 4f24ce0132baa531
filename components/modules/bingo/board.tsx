import { MonitorPlay } from "lucide-react";
import { z } from "zod";
import { Link } from "@/module-kit/ui";
import { AboutMatch } from "./about-match";
import { Feed } from "./feed";
import { Grid } from "./grid";
import { MatchHeader } from "./match-header";
import { Teams } from "./teams";
import type { MatchView } from "./view";

export const boardQuery = z.object({
  round: z.coerce.number().int().min(1).optional(),
  page: z.coerce.number().int().min(1).max(100_000).default(1),
  stream: z.string().optional(),
});

interface Props {
  view: MatchView;
  path: string;
  query: z.output<typeof boardQuery>;
}

export function Board({ view, path, query }: Props) {
  const { t, match } = view;
  const isStream = query.stream !== undefined;
  const round = match.rounds[(query.round ?? 0) - 1] ?? match.rounds.at(-1);
  return (
    <>
      {isStream && <div hidden data-stream data-wide />}
      <MatchHeader view={view} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_min(24rem,38%)]">
        <div className={`grid grid-cols-1 gap-3 ${round ? "" : "max-lg:order-last"}`}>
          <Grid view={view} round={round} />
          {!isStream && (
            <div className="flex flex-wrap items-center gap-3">
              {match.round > 1 && (
                <nav aria-label={t("bingo.roundList")} className="segmented flex-wrap">
                  {match.rounds.map(({ number }) => (
                    <Link
                      key={number}
                      scroll={false}
                      href={number === match.round ? path : `${path}?round=${number}`}
                      aria-current={number === round?.number || undefined}
                    >
                      {t("bingo.round", { round: number })}
                    </Link>
                  ))}
                </nav>
              )}
              <Link href={`${path}?stream=1`} className="button ml-auto">
                <MonitorPlay size={16} /> {t("bingo.stream")}
              </Link>
            </div>
          )}
        </div>
        <div className="grid grid-cols-1 gap-3">
          <Teams view={view} round={round} isShowOnly={isStream} />
          {round && <Feed view={view} round={round} />}
        </div>
      </div>
      {!isStream && <AboutMatch view={view} />}
    </>
  );
}

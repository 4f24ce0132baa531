import { Search } from "lucide-react";
import { z } from "zod";
import { playerView } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { forPlayer } from "@/components/shell/per-answer";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { QueryLink } from "@/components/ui/query-link";
import { ScrollRow } from "@/components/ui/scroll-row";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { serialize } from "@/components/ui/serialized";
import { BOARDS, leaderboardQuery, type Board } from "@/lib/contracts/protocol/progression";
import { audienceOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { RANKS_PER_PAGE, ranksOf, readLeaderboard } from "@/lib/features/leaderboards/queries";
import type { Locale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { currentSite } from "@/lib/platform/site/site";
import { Firsts } from "./firsts";
import { OwnRank, type Place } from "./own-rank";
import { Ranking } from "./ranking";

export const generateMetadata = titled("leaderboards.title");

const querySchema = leaderboardQuery.extend({ board: z.enum(BOARDS).default("cards") });

const scoreOn = (board: Board, count: number, locale: Locale) =>
  board === "firsts" ? "" : translatorFor(locale)(`leaderboards.scores.${board}`, { count });

const placeOn = (board: Board, locale: Locale) =>
  forPlayer(async ({ uuid }): Promise<Place> => {
    const t = translatorFor(locale);
    const mine = (await ranksOf(currentSite().db, uuid)).find((rank) => rank.board === board);
    if (!mine) return { uuid, text: t("leaderboards.unranked") };
    const page = Math.ceil(mine.rank / RANKS_PER_PAGE);
    const score = scoreOn(board, mine.score, locale);
    return { uuid, text: t("leaderboards.yourRank", { rank: mine.rank }), page, score };
  });

export default async function LeaderboardsPage({ searchParams }: { searchParams: SearchParams }) {
  const { isPlayer } = await audienceOrSignIn();
  const { db, now, t, format, locale } = await pageContext();
  const { board, page } = lenientQuery(querySchema, await searchParams);
  const [{ rows, pages, refreshedAt }, place] = await Promise.all([
    readLeaderboard(db, board, page),
    board === "firsts" ? undefined : placeOn(board, locale),
  ]);
  const freshness = refreshedAt
    ? t("leaderboards.fresh", { when: format.relativeTime(Math.min(+refreshedAt, +now), now) })
    : t("leaderboards.pending");

  return (
    <>
      <PageHeader title={t("leaderboards.title")} lead={freshness}>
        <Link href="/players" className="button">
          <Search size={16} /> {t("leaderboards.findPlayer")}
        </Link>
      </PageHeader>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <ScrollRow aria-label={t("leaderboards.board")} className="segmented">
          {BOARDS.map((one) => (
            <QueryLink
              key={one}
              set={{ board: one, page: null }}
              aria-current={one === board || undefined}
              className="whitespace-nowrap -outline-offset-2"
            >
              {t(`leaderboards.boards.${one}`)}
            </QueryLink>
          ))}
        </ScrollRow>
        {isPlayer && place && <OwnRank place={place} />}
      </div>
      {place === undefined ? (
        <Firsts rows={rows} />
      ) : (
        <>
          {rows.length === 0 && <EmptyState title={t("leaderboards.empty")} />}
          <Ranking
            place={place}
            rows={serialize(
              rows.map((row) => ({
                ...playerView(row),
                rank: row.rank,
                score: scoreOn(board, row.score, locale),
              })),
            )}
          />
        </>
      )}
      {pages > 1 && <Pager page={Math.min(page, pages + 1)} pages={pages} />}
    </>
  );
}

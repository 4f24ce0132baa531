import { Search } from "lucide-react";
import { z } from "zod";
import { playerView } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { QueryLink } from "@/components/ui/query-link";
import { ScrollRow } from "@/components/ui/scroll-row";
import { lenientQuery, type SearchParams } from "@/components/ui/search-params";
import { serialize } from "@/components/ui/serialized";
import { BOARDS, leaderboardQuery } from "@/lib/contracts/protocol/progression";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { RANKS_PER_PAGE, ranksOf, readLeaderboard } from "@/lib/features/leaderboards/queries";
import { Firsts } from "./firsts";
import { Ranking } from "./ranking";

export const generateMetadata = titled("leaderboards.title");

const querySchema = leaderboardQuery.extend({ board: z.enum(BOARDS).default("cards") });

export default async function LeaderboardsPage({ searchParams }: { searchParams: SearchParams }) {
  const me = (await visitorOrSignIn())?.player?.uuid;
  const { db, now, t, format } = await pageContext();
  const { board, page } = lenientQuery(querySchema, await searchParams);
  const [{ rows, pages, refreshedAt }, ranks] = await Promise.all([
    readLeaderboard(db, board, page),
    me ? ranksOf(db, me) : [],
  ]);
  const mine = ranks.find((rank) => rank.board === board);
  const scoreOf = (count: number) =>
    board === "firsts" ? "" : t(`leaderboards.scores.${board}`, { count });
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
        {mine && (
          <QueryLink
            set={{ page: Math.ceil(mine.rank / RANKS_PER_PAGE) }}
            className="button border-gold/60"
          >
            {t("leaderboards.yourRank", { rank: mine.rank })}{" "}
            <span className="font-normal text-muted">{scoreOf(mine.score)}</span>
          </QueryLink>
        )}
        {me && !mine && board !== "firsts" && (
          <p className="text-sm text-muted">{t("leaderboards.unranked")}</p>
        )}
      </div>
      {board === "firsts" ? (
        <Firsts rows={rows} />
      ) : (
        <>
          {rows.length === 0 && <EmptyState title={t("leaderboards.empty")} />}
          <Ranking
            me={me}
            rows={serialize(
              rows.map((row) => ({
                ...playerView(row),
                rank: row.rank,
                score: scoreOf(row.score),
              })),
            )}
          />
        </>
      )}
      {pages > 1 && <Pager page={Math.min(page, pages + 1)} pages={pages} />}
    </>
  );
}

import { and, between, eq, ne, sql } from "drizzle-orm";
import type { Board } from "@/lib/contracts/protocol/progression";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Db } from "@/lib/platform/db/database";
import { preparedQuery } from "@/lib/platform/db/statement";
import { standings, standingsRefresh } from "./tables";

export const RANKS_PER_PAGE = 50;

const { board, rank, score, collection, reachedAt } = standings;
const isOnBoard = eq(board, sql.placeholder("board"));

const readRanks = preparedQuery((db) =>
  db
    .select({ ...playerColumns, rank, score, collection, reachedAt })
    .from(standings)
    .innerJoin(players, eq(players.uuid, standings.player))
    .where(and(isOnBoard, between(rank, sql.placeholder("first"), sql.placeholder("last"))))
    .orderBy(rank),
);

const readSummary = preparedQuery((db) =>
  db
    .select({
      refreshedAt: standingsRefresh.refreshedAt,
      ranked:
        sql`(select max(rank) from standings where board = ${sql.placeholder("board")})`.mapWith(
          Number,
        ),
    })
    .from(standingsRefresh),
);

export async function readLeaderboard(db: Db, board: Board, page: number) {
  const [rows, [summary]] = await Promise.all([
    readRanks(db, { board, first: (page - 1) * RANKS_PER_PAGE + 1, last: page * RANKS_PER_PAGE }),
    readSummary(db, { board }),
  ]);
  return {
    rows,
    pages: Math.ceil((summary?.ranked ?? 0) / RANKS_PER_PAGE),
    refreshedAt: summary?.refreshedAt ?? null,
  };
}

export type Standing = Awaited<ReturnType<typeof readLeaderboard>>["rows"][number];

const readOwnRanks = preparedQuery((db) =>
  db
    .select({ board, rank, score })
    .from(standings)
    .where(and(eq(standings.player, sql.placeholder("player")), ne(board, "firsts"))),
);

/** A player's place on each board that ranks them. */
export const ranksOf = (db: Db, player: string) => readOwnRanks(db, { player });

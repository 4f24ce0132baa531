import { and, eq, gt, lte, not, or, sql } from "drizzle-orm";
import { playerColumns, players, type Db } from "@/module-kit/site";
import type { PlayerBoard } from "./boards";
import { rankedPlayers } from "./tables";

function rowsOf(db: Db, board: PlayerBoard, size: number, viewer: string | undefined) {
  const { player, faction, points, [board]: score } = rankedPlayers;
  const ranked = db
    .select({
      player,
      faction,
      score: sql`${score}`.mapWith(Number).as("score"),
      place: sql`rank() over (order by ${score} desc)`.mapWith(Number).as("place"),
      line: sql`row_number() over (order by ${score} desc, ${points} desc, ${player})`
        .mapWith(Number)
        .as("line"),
      sharedBy: sql`count(*) over (partition by ${score})`.mapWith(Number).as("shared_by"),
    })
    .from(rankedPlayers)
    .innerJoin(players, eq(players.uuid, player))
    // Even a place without its figure would give a balance away, between those of its neighbours.
    .where(and(gt(score, 0), board === "coins" ? not(players.private) : undefined))
    .as("ranked");
  const { place, line, sharedBy } = ranked;
  return db
    .select({
      player: playerColumns,
      faction: ranked.faction,
      score: ranked.score,
      place,
      line,
      sharedBy,
    })
    .from(ranked)
    .innerJoin(players, eq(players.uuid, ranked.player))
    .where(or(lte(line, size), viewer ? eq(ranked.player, viewer) : undefined))
    .orderBy(line);
}

export type RankedPlayer = Awaited<ReturnType<typeof rowsOf>>[number];

/** The first `size` players, and the viewer's own row wherever it is. Equal scores share a place. */
export async function playerRanking(db: Db, board: PlayerBoard, size: number, viewer?: string) {
  const rows = await rowsOf(db, board, size, viewer);
  const top = rows.filter(({ line }) => line <= size);
  const last = top.at(-1);
  return {
    top,
    own: rows.find(({ player }) => player.uuid === viewer),
    /** How many players share the last place that is shown, but found no room. */
    moreTied: last ? last.place + last.sharedBy - 1 - last.line : 0,
  };
}

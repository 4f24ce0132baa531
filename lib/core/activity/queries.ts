import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { z } from "zod";
import { latestBelievable } from "@/lib/platform/base/clock";
import type { Context } from "@/lib/platform/db/context";
import { epochMs, int8, onlyRow, queryRows, timeParam } from "@/lib/platform/db/raw";

const seenAt = int8.transform((ms) => new Date(ms)).nullable();

/** The last sighting of a row of `player_activity`, in either place. */
export const lastAt = sql`greatest(in_game_at, on_site_at)`;

export const utcDayOf = (instant: SQL): SQL => sql`(${instant} at time zone 'UTC')::date`;

/**
 * When a player was last seen in each place, or null if they never were. It can be half a minute
 * behind. A sighting that a wrong clock dated in the future is ignored.
 */
export async function lastSeen({ db, now }: Pick<Context, "db" | "now">, player: string) {
  const latest = (column: SQL) =>
    epochMs(sql`max(${column}) filter (where ${column} <= ${timeParam(latestBelievable(now()))})`);
  return onlyRow(
    await queryRows(
      db,
      z.object({ inGame: seenAt, onSite: seenAt }),
      sql`select ${latest(sql`in_game_at`)} as "inGame", ${latest(sql`on_site_at`)} as "onSite"
        from player_activity where player = ${player}`,
    ),
  );
}

/** A condition for a query: the player whose UUID is in this column has been seen since then. */
export const wasSeenSince = (player: SQLWrapper, since: Date): SQL => sql`exists (
  select from player_activity as seen
  where seen.player = ${player} and utc_day >= ${utcDayOf(timeParam(since))}
    and ${lastAt} >= ${timeParam(since)})`;

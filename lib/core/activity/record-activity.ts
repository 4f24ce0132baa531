import { sql, type SQL } from "drizzle-orm";
import { DAY_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";

// Kills and page views are too frequent to be given a write each. So a sighting is only noted in
// memory, and a job saves what has been noted. A crash loses the sightings of the last few seconds.

export type Place = "game" | "site";

/** A player's first and last sightings in one place on one UTC day, in milliseconds since 1970. */
interface Stay {
  player: string;
  place: Place;
  firstMs: number;
  lastMs: number;
}

// The jobs and the routes are bundled separately, so they can share this only through a global.
const unsaved = ((
  globalThis as { classeurStays?: WeakMap<Db, Map<string, Stay>> }
).classeurStays ??= new WeakMap<Db, Map<string, Stay>>());

function remember(db: Db, stay: Stay): void {
  const stays = unsaved.get(db) ?? new Map<string, Stay>();
  const key = `${stay.player} ${stay.place} ${Math.floor(stay.firstMs / DAY_MS)}`;
  const known = stays.get(key) ?? stay;
  known.firstMs = Math.min(known.firstMs, stay.firstMs);
  known.lastMs = Math.max(known.lastMs, stay.lastMs);
  unsaved.set(db, stays.set(key, known));
}

/** Notes that a player is doing something themselves. Receiving something is not activity. */
export function noteActivity(
  { db, now }: Pick<Context, "db" | "now">,
  player: string,
  place: Place,
): void {
  const nowMs = now().getTime();
  remember(db, { player, place, firstMs: nowMs, lastMs: nowMs });
}

/**
 * Stores the sightings that a query gives, in the columns `player`, `place` and `at`. Storing one
 * twice changes nothing. The rows are written in a fixed order, so that instances do not deadlock.
 */
export const storeSightings = (db: Db, sightings: SQL) =>
  db.execute(sql`
    insert into player_activity as known (player, utc_day, first_at, in_game_at, on_site_at)
    select player, (at at time zone 'UTC')::date, min(at),
      max(at) filter (where place = 'game'), max(at) filter (where place = 'site')
    from (${sightings}) as sightings group by 1, 2 order by 1, 2
    on conflict (player, utc_day) do update set
      first_at = least(known.first_at, excluded.first_at),
      in_game_at = greatest(known.in_game_at, excluded.in_game_at),
      on_site_at = greatest(known.on_site_at, excluded.on_site_at)
    where excluded.first_at < known.first_at
      or excluded.in_game_at > coalesce(known.in_game_at, '-infinity')
      or excluded.on_site_at > coalesce(known.on_site_at, '-infinity')`);

/** Saves what this instance has noted. If that fails, it is kept for the next attempt. */
export async function saveActivity({ db }: Pick<Context, "db">): Promise<void> {
  const stays = [...(unsaved.get(db)?.values() ?? [])];
  if (stays.length === 0) return;
  unsaved.delete(db);
  try {
    await storeSightings(
      db,
      sql`
        select player, place, timestamptz 'epoch' + ms * interval '1 millisecond' as at
        from jsonb_to_recordset(${jsonParam(stays)})
          as stay(player uuid, place text, "firstMs" bigint, "lastMs" bigint),
          unnest(array["firstMs", "lastMs"]) as ms`,
    );
  } catch (error) {
    for (const stay of stays) remember(db, stay);
    throw error;
  }
}

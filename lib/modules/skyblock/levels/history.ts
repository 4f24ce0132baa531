// An island has one row for each day on which its points changed: the last figures of that day.
import { and, asc, eq, inArray, lt, sql } from "drizzle-orm";
import { addMs, DAY_MS, daysUpTo, localDay, sum } from "@/module-kit/shared";
import type { Db, Turn } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { factionLevel } from "../scoring/curve";
import { islands, levelHistory, type Island } from "../tables";
import type { Faction } from "../world/factions";

export const DAYS_KEPT = 365;

type Figures = Pick<Island, "id" | "level" | "points">;

/** A row's `at` is midnight in UTC, on the date that the site's own time zone had. */
const dayOf = (at: Date) => at.toISOString().slice(0, 10);

export async function recordHistory({ tx, now, catalog }: Turn, changed: readonly Figures[]) {
  if (changed.length === 0) return;
  const at = new Date(localDay(now, catalog.settings.timezone));
  await tx
    .insert(levelHistory)
    .values(changed.map(({ id, level, points }) => ({ islandId: id, at, level, points })))
    .onConflictDoUpdate({
      target: [levelHistory.islandId, levelHistory.at],
      set: { level: sql`excluded.level`, points: sql`excluded.points` },
    });
  // The last of the old rows stays, since it gives the level with which the kept days begin.
  const lastOld = sql`(select max(old.at) from ${levelHistory} old
    where old.island_id = ${levelHistory.islandId}
      and old.at <= ${addMs(at, -DAYS_KEPT * DAY_MS).toISOString()}::timestamptz)`;
  const ids = changed.map(({ id }) => id);
  await tx
    .delete(levelHistory)
    .where(and(inArray(levelHistory.islandId, ids), lt(levelHistory.at, lastOld)));
}

export interface Period {
  now: Date;
  timeZone: string;
  /** How many days to give at most. Days before the first island are left out. */
  days: number;
}

function daysOf({ now, timeZone, days }: Period, foundingDays: readonly string[]): string[] {
  const all = daysUpTo(localDay(now, timeZone), Math.min(days, DAYS_KEPT));
  return all.filter((day) => foundingDays.some((founded) => founded <= day));
}

/** `days` are written YYYY-MM-DD, oldest first, and the other lists have one value for each. */
export async function islandHistory(
  db: Db,
  { id, createdAt }: Pick<Island, "id" | "createdAt">,
  period: Period,
) {
  const found = await db
    .select()
    .from(levelHistory)
    .where(eq(levelHistory.islandId, id))
    .orderBy(asc(levelHistory.at));
  const rows = found.map((row) => ({ ...row, day: dayOf(row.at) }));
  const days = daysOf(period, [localDay(createdAt, period.timeZone)]);
  const figures = days.map((day) => rows.findLast((row) => row.day <= day));
  return {
    days,
    levels: figures.map((row) => row?.level ?? 1),
    points: figures.map((row) => row?.points ?? 0),
  };
}

/** It follows the faction's present islands. A deleted island takes its history with it. */
export async function factionHistory(
  db: Db,
  faction: Faction,
  settings: SkyblockSettings,
  period: Period,
) {
  const isOwn = and(eq(islands.faction, faction), inArray(islands.status, ["building", "ready"]));
  const { islandId, at, level } = levelHistory;
  const rise = sql`${level} - lag(${level}, 1, 1) over (partition by ${islandId} order by ${at})`;
  const steps = db
    .select({ at, rise: rise.as("rise") })
    .from(levelHistory)
    .innerJoin(islands, eq(islands.id, islandId))
    .where(isOwn)
    .as("steps");
  const [founded, risen] = await Promise.all([
    db.select({ at: islands.createdAt }).from(islands).where(isOwn),
    db
      .select({ at: steps.at, rise: sql`sum(${steps.rise})`.mapWith(Number) })
      .from(steps)
      .groupBy(steps.at),
  ]);
  // An island brings its first level on the day that it is made.
  const foundingDays = founded.map((island) => localDay(island.at, period.timeZone));
  const changes = [
    ...foundingDays.map((day) => ({ day, rise: 1 })),
    ...risen.map((row) => ({ day: dayOf(row.at), rise: row.rise })),
  ];
  const days = daysOf(period, foundingDays);
  const islandLevels = days.map((day) =>
    sum(changes.map((one) => (one.day <= day ? one.rise : 0))),
  );
  return { days, islandLevels, levels: islandLevels.map((all) => factionLevel(all, settings)) };
}

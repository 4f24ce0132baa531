// An island has one row for each day on which its points changed: the last figures of that day.
import { and, asc, eq, inArray, lt, sql } from "drizzle-orm";
import { addMs, DAY_MS, daysUpTo, groupBy, localDay, sum } from "@/module-kit/shared";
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

type Founded = Pick<Island, "id" | "createdAt">;

/** Each island's figures at the end of each day. They are null before the island was made. */
async function figuresByDay(db: Db, founded: readonly Founded[], period: Period) {
  const { now, timeZone } = period;
  const ids = founded.map(({ id }) => id);
  const rows = await db
    .select()
    .from(levelHistory)
    .where(inArray(levelHistory.islandId, ids))
    .orderBy(asc(levelHistory.at));
  const rowsOf = groupBy(rows, ({ islandId }) => islandId);
  const firstDays = founded.map(({ createdAt }) => localDay(createdAt, timeZone));
  const days = daysUpTo(localDay(now, timeZone), Math.min(period.days, DAYS_KEPT)).filter((day) =>
    firstDays.some((first) => first <= day),
  );
  const figures = ids.map((id, index) => {
    const own = (rowsOf.get(id) ?? []).map((row) => ({ ...row, day: dayOf(row.at) }));
    return days.map((day) => {
      if (day < (firstDays[index] ?? day)) return null;
      return own.findLast((row) => row.day <= day) ?? { level: 1, points: 0 };
    });
  });
  return { days, figures };
}

/** `days` are written YYYY-MM-DD, oldest first, and the other lists have one value for each. */
export async function islandHistory(db: Db, island: Founded, period: Period) {
  const { days, figures } = await figuresByDay(db, [island], period);
  const [own = []] = figures;
  return {
    days,
    levels: own.map((day) => day?.level ?? 1),
    points: own.map((day) => day?.points ?? 0),
  };
}

/** It follows the faction's present islands. A deleted island takes its history with it. */
export async function factionHistory(
  db: Db,
  faction: Faction,
  settings: SkyblockSettings,
  period: Period,
) {
  const founded = await db
    .select({ id: islands.id, createdAt: islands.createdAt })
    .from(islands)
    .where(and(eq(islands.faction, faction), inArray(islands.status, ["building", "ready"])));
  const { days, figures } = await figuresByDay(db, founded, period);
  const islandLevels = days.map((_, day) => sum(figures.map((own) => own[day]?.level ?? 0)));
  return { days, islandLevels, levels: islandLevels.map((all) => factionLevel(all, settings)) };
}

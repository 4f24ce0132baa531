import { groupBy } from "@/lib/platform/base/lists";
import { DAY_MS } from "@/lib/platform/base/time";

const NEWEST = 4;
/** Besides the newest backups, one is kept for each of the last few days and weeks. */
const PERIODS = [
  { lengthMs: DAY_MS, count: 3 },
  { lengthMs: 7 * DAY_MS, count: 3 },
];

/**
 * Chooses at most ten backups to keep, from a list that starts with the newest. A period is stood
 * for by its oldest backup, since that choice does not change as new ones arrive. Only the periods
 * that have a backup count, so a site that was stopped for a month does not lose all its old ones.
 */
export function thinByAge<Backup extends { at: Date }>(backups: readonly Backup[]): Backup[] {
  const onePerPeriod = PERIODS.flatMap(({ lengthMs, count }) =>
    [...groupBy(backups, ({ at }) => Math.floor(at.getTime() / lengthMs)).values()]
      .slice(0, count)
      .map((period) => period.at(-1)),
  );
  return backups.filter((backup, rank) => rank < NEWEST || onePerPeriod.includes(backup));
}

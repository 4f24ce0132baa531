import { addMs, HOUR_MS, localDay } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { totalsProgress } from "./tables";

export type Progress = typeof totalsProgress.$inferSelect;

/** Undefined until the job has run once. */
export const readProgress = async (db: Db): Promise<Progress | undefined> =>
  (await db.select().from(totalsProgress))[0];

/**
 * The first day whose totals may still change, or null before the first round has ended. Instances
 * save activity a little late, and later still after an outage. So a day stays open until two
 * rounds have begun over an hour after its end.
 */
export function firstOpenDay({ countedAt, earlierAt, timeZone }: Progress, now: Date) {
  if (!countedAt) return null;
  const earliestMs = Math.min(...[now, countedAt, earlierAt ?? now].map(Number));
  return localDay(addMs(new Date(earliestMs), -HOUR_MS), timeZone);
}

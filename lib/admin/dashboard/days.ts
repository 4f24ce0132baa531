import { sql, type SQL } from "drizzle-orm";
import { daysUpTo } from "@/lib/platform/base/time";
import { dayIn, startOfDay } from "@/lib/platform/db/raw";

export const PERIODS = [7, 30, 90, 365] as const;
export type Period = (typeof PERIODS)[number];

export const LONGEST_PERIOD = Math.max(...PERIODS);
/** The longest period, and the one before it with which it is compared. */
export const DAYS_REPORTED = 2 * LONGEST_PERIOD;
export const WEEK = 7;

export interface LocalDay {
  /** As YYYY-MM-DD. */
  day: string;
  timeZone: string;
}

export const isOn = (instant: SQL, { day, timeZone }: LocalDay): SQL =>
  sql`(${instant} >= ${startOfDay(day, timeZone)} and ${instant} < ${startOfDay(day, timeZone, 1)})`;

// Counting one day needs the starts of a year of days, and working each one out is slow.
const starts = new Map<string, string>();

function startOf({ day, timeZone }: LocalDay): string {
  const key = `${timeZone} ${day}`;
  const start = starts.get(key) ?? dayIn(day, timeZone, 0).toJSDate().toISOString();
  starts.set(key, start);
  return start;
}

/** How many local days before `day` an instant falls. Any earlier instant gives `most`. */
export function daysBefore(instant: SQL, { day, timeZone }: LocalDay, most: number): SQL {
  const bounds = daysUpTo(day, most).map((one) => startOf({ day: one, timeZone }));
  return sql`(${most}::integer - width_bucket(${instant}, (select ${`{${bounds.join()}}`}::text::timestamptz[])))`;
}

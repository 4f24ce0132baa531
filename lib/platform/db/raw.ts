import { sql, type SQL } from "drizzle-orm";
import { DateTime } from "luxon";
import { z } from "zod";
import { daysUpTo, localDay } from "@/lib/platform/base/time";
import type { Db } from "./database";

/** Checks the rows of a result, whichever shape the driver returns them in. */
export function rowsOf<Row>(row: z.ZodType<Row>, result: unknown): Row[] {
  const rows: unknown[] = Array.isArray(result) ? result : (result as { rows: unknown[] }).rows;
  return Array.from(rows, (found) => row.parse(found));
}

/**
 * Runs raw SQL and checks its rows. For SQL that runs on every request, use `statement` instead.
 */
export async function queryRows<Row>(db: Db, row: z.ZodType<Row>, query: SQL): Promise<Row[]> {
  return rowsOf(row, await db.execute(query));
}

/** A bigint column or a count: a string from one driver, a number from the other. */
export const int8 = z.coerce.number();

/** A timestamp in milliseconds since 1970, to be read with `int8`. */
export const epochMs = (instant: SQL): SQL => sql`floor(extract(epoch from ${instant}) * 1000)`;

/** Many rows as one parameter, to be read with `jsonb_to_recordset`. */
export const jsonParam = (value: unknown): SQL => sql`${JSON.stringify(value)}::text::jsonb`;

export const timeParam = (date: Date): SQL => sql`${date.toISOString()}::text::timestamptz`;

/** The row of a statement that always gives one. */
export function onlyRow<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error("The statement gave no row.");
  return row;
}

// Days are worked out here and not in PostgreSQL, which lacks some of Node's time zone names and
// reads others differently.

export const dayIn = (day: string, zone: string, later: number) =>
  DateTime.fromISO(day, { zone }).plus({ days: later }).startOf("day");

/** The instant at which a local day begins. `later` moves it forward by that many days. */
export const startOfDay = (day: string, timeZone: string, later = 0): SQL =>
  sql`to_timestamp(${dayIn(day, timeZone, later).toSeconds()}::float8)`;

/**
 * Which of the consecutive `days` a timestamp falls on, as YYYY-MM-DD. Any earlier time gives the
 * day before the first, and any later time the day after the last.
 */
export function localDayOf(
  instant: SQL,
  timeZone: string,
  days = daysUpTo(localDay(new Date(), timeZone), 366),
): SQL {
  const around = Array.from({ length: days.length + 2 }, (_, index) =>
    dayIn(days[0] ?? "", timeZone, index - 1),
  );
  const names = around.map((day) => day.toISODate());
  const starts = `{${around
    .slice(1)
    .map((day) => day.toUTC().toISO())
    .join()}}`;
  return sql`(${jsonParam(names)} ->> width_bucket(${instant}, (select ${starts}::text::timestamptz[])))`;
}

import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "./database";

/** Checks the rows of a result, whichever shape the driver returns them in. */
export function rowsOf<Row>(row: z.ZodType<Row>, result: unknown): Row[] {
  const rows: unknown[] = Array.isArray(result) ? result : (result as { rows: unknown[] }).rows;
  return Array.from(rows, (found) => row.parse(found));
}

/** Runs raw SQL and checks its rows. What runs at every request is a `statement` instead. */
export async function queryRows<Row>(db: Db, row: z.ZodType<Row>, query: SQL): Promise<Row[]> {
  return rowsOf(row, await db.execute(query));
}

/** A bigint column or a count: a string from one driver, a number from the other. */
export const int8 = z.coerce.number();

/** A timestamp as JavaScript counts it, to be read with `int8`. */
export const epochMs = (instant: SQL): SQL => sql`floor(extract(epoch from ${instant}) * 1000)`;

/** Many rows as one parameter, to be read with `jsonb_to_recordset`. */
export const jsonParam = (value: unknown): SQL => sql`${JSON.stringify(value)}::text::jsonb`;

export const timeParam = (date: Date): SQL => sql`${date.toISOString()}::text::timestamptz`;

/** The row of a statement that always gives one. */
export function onlyRow<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error("The statement gave no row.");
  return row;
}

/** A timestamp's calendar day in a time zone, as YYYY-MM-DD. */
export const localDayOf = (instant: SQL, timeZone: string): SQL =>
  sql`to_char(${instant} at time zone ${timeZone}::text, 'YYYY-MM-DD')`;

/** The instant at which a local day, or the `later`-th after it, begins. */
export const startOfDay = (day: string, timeZone: string, later = 0): SQL =>
  sql`((${day}::text::date + ${later}::integer)::timestamp at time zone ${timeZone}::text)`;

import { sql, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Tx } from "./database";
import { jsonParam, queryRows } from "./raw";

export type Pairs = readonly (readonly [from: string, to: string])[];

/**
 * Replaces values of a text column all at once, and returns the new values that some row took. It
 * first writes them with a temporary prefix: a unique constraint is checked row by row, so swapping
 * two values directly would violate it.
 */
export async function renameValues(
  tx: Tx,
  column: PgColumn,
  pairs: Pairs,
  among: SQL = sql`true`,
): Promise<string[]> {
  if (pairs.length === 0) return [];
  const name = sql.identifier(column.name);
  await tx.execute(sql`
    update ${column.table} set ${name} = chr(1) || (pair.value ->> 1)
    from jsonb_array_elements(${jsonParam(pairs)}) as pair
    where ${column} = pair.value ->> 0 and ${among}`);
  const rows = await queryRows(
    tx,
    z.object({ taken: z.string() }),
    sql`
      with renamed as (
        update ${column.table} set ${name} = substr(${column}, 2)
        where starts_with(${column}, chr(1)) returning ${column} as taken)
      select distinct taken from renamed`,
  );
  return rows.map(({ taken }) => taken);
}

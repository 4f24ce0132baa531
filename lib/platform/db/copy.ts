import { finished } from "node:stream/promises";
import { sql, type SQL } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import type { Tx } from "./database";
import { driverOf } from "./driver";

// Drizzle has no COPY, so these functions call the transaction's driver directly. COPY takes no
// parameters, so the queries must have none.

const textOf = (query: SQL) => new PgDialect().sqlToQuery(query).sql;

/** Makes every server parse and print values in the same way, until the transaction ends. */
export async function fixTextFormats(tx: Tx): Promise<void> {
  await tx.execute(sql`select set_config(name, value, true) from (values
    ('timezone', 'UTC'), ('datestyle', 'ISO, MDY'), ('intervalstyle', 'postgres'),
    ('extra_float_digits', '1'), ('bytea_output', 'hex')) as setting(name, value)`);
}

/** A query's rows in COPY's text format. */
export async function copyOut(tx: Tx, query: SQL): Promise<Buffer<ArrayBuffer>> {
  const driver = driverOf(tx._.session);
  if ("unsafe" in driver) {
    const rows: Buffer[] = [];
    const stream = await driver.unsafe(textOf(sql`copy (${query}) to stdout`)).readable();
    await finished(stream.on("data", (row: Buffer) => rows.push(row)));
    return Buffer.concat(rows);
  }
  const { blob } = await driver.query(textOf(sql`copy (${query}) to '/dev/blob'`));
  return Buffer.from((await blob?.arrayBuffer()) ?? new ArrayBuffer(0));
}

/**
 * Loads rows into `target`, written as `table (columns)`. COPY FREEZE requires that this
 * transaction created or truncated the table.
 */
export async function copyIn(tx: Tx, target: SQL, rows: Buffer<ArrayBuffer>): Promise<void> {
  const driver = driverOf(tx._.session);
  if ("unsafe" in driver) {
    const stream = await driver.unsafe(textOf(sql`copy ${target} from stdin (freeze)`)).writable();
    await finished(stream.end(rows));
  } else {
    const blob = new Blob([rows]);
    await driver.query(textOf(sql`copy ${target} from '/dev/blob' (freeze)`), [], { blob });
  }
}

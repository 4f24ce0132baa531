import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "./database";
import { int8, onlyRow, queryRows } from "./raw";

// The upkeep that PostgreSQL's background processes normally do. The embedded database has none.

/**
 * Runs a checkpoint if more than `walBytes` of log were written since the last one. Checkpoints let
 * the log be recycled, and shorten the recovery after a crash.
 */
export async function checkpointBeyond(db: Db, walBytes: number): Promise<void> {
  const { written } = onlyRow(
    await queryRows(
      db,
      z.object({ written: int8 }),
      sql`select pg_current_wal_insert_lsn() - redo_lsn as written from pg_control_checkpoint()`,
    ),
  );
  if (written > walBytes) await db.execute(sql`checkpoint`);
}

/**
 * "changed" lists our tables in which a tenth of the rows have changed. "all" lists every table,
 * including the system ones, whose old rows nothing else would freeze.
 */
export async function tablesToVacuum(db: Db, which: "changed" | "all") {
  await db.execute(sql`select pg_stat_force_next_flush()`);
  return queryRows(
    db,
    z.object({ schema: z.string(), name: z.string() }),
    sql`
      select schemaname as schema, stat.relname as name
      from pg_stat_all_tables as stat join pg_class on pg_class.oid = relid
      where relkind = 'r' and (${which === "all"}::boolean or (schemaname = current_schema()
        and greatest(n_dead_tup, n_mod_since_analyze) > 50 + reltuples / 10))`,
  );
}

export async function vacuum(db: Db, { schema, name }: { schema: string; name: string }) {
  await db.execute(sql`vacuum (analyze) ${sql.identifier(schema)}.${sql.identifier(name)}`);
}

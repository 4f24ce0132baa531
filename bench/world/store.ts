import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { z } from "zod";
import type { Db } from "@/lib/platform/db/database";
import { embeddedConnection } from "@/lib/platform/db/embedded";
import { openPostgres } from "@/lib/platform/db/postgres";
import { queryRows } from "@/lib/platform/db/raw";

/** A database that also takes rows through COPY. `target` is a table and its columns. */
export interface Store {
  db: Db;
  copy(target: string, rows: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function postgresStore(url: string): Promise<Store> {
  const connection = await openPostgres(url);
  const client = postgres(url, { max: 1 });
  return {
    db: connection.db,
    copy: async (target, rows) =>
      pipeline(Readable.from([rows]), await client.unsafe(`copy ${target} from stdin`).writable()),
    close: () => Promise.all([connection.close(), client.end()]),
  };
}

export async function embeddedStore(folder: string): Promise<Store> {
  const client = await PGlite.create(folder);
  return {
    db: embeddedConnection(client).db,
    copy: (target, rows) =>
      client.query(`copy ${target} from '/dev/blob'`, [], { blob: new Blob([rows]) }),
    close: () => client.close(),
  };
}

type Cell = string | number | boolean | null | undefined;

/** Gathers rows for COPY. No cell may hold a tab, a line break or a backslash. */
export function rowBuffer<Table extends string>(store: Store, columns: Record<Table, string>) {
  const pending = new Map<Table, string>();
  return {
    add(table: Table, ...cells: Cell[]): void {
      const line = cells.map((cell) => cell ?? "\\N").join("\t");
      pending.set(table, `${pending.get(table) ?? ""}${line}\n`);
    },
    async flush(): Promise<void> {
      for (const [table, rows] of pending) await store.copy(`${table} (${columns[table]})`, rows);
      pending.clear();
    },
  };
}

/**
 * Runs `load` with the non-unique indexes and the foreign keys dropped, then restores them.
 * Building or checking each one once is far quicker than doing so for every row.
 */
export async function withoutIndexes(db: Db, load: () => Promise<void>): Promise<void> {
  const parts = await queryRows(
    db,
    z.object({ remove: z.string(), restore: z.string() }),
    sql`
      select format('drop index %s', indexrelid::regclass) as remove,
        pg_get_indexdef(indexrelid) as restore
      from pg_index join pg_class on pg_class.oid = indexrelid
      where relnamespace = current_schema()::regnamespace and not indisunique
      union all
      select format('alter table %s drop constraint %I', conrelid::regclass, conname),
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
      from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  for (const { remove } of parts) await db.execute(sql.raw(remove));
  await load();
  for (const { restore } of parts) await db.execute(sql.raw(restore));
}

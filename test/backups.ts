import { mkdtempSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { sql } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { readBackupFile } from "@/lib/admin/backups/read-file";
import { writeBackupFile } from "@/lib/admin/backups/write-file";
import { readMigrations } from "@/lib/platform/db/migrate";

/**
 * A used site, made by release 0.1.0 through its own commands, with simulated players. Never make
 * it again: it stands for what owners have stored. The JSON beside it is what that release read.
 */
export const RELEASED = "test/fixtures/release-0.1.0.gz";

export const PROGRAM = { version: "1.0.0", migrations: readMigrations("drizzle") };

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-backups-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function rowsOf(db, query) {
  const result = await db.execute(sql.raw(query));
  return [...(result.rows ?? result)];
}

/** Every table's rows and every sequence, read without the backup's code. */
export async function contentOf(db) {
  const tables = await rowsOf(db, "select tablename from pg_tables where schemaname = 'public'");
  const parts = tables.map(
    ({ tablename }) => `select '${tablename}' as name,
      count(*) || ':' || coalesce(md5(string_agg(r::text, '' order by r::text collate "C")), '') as value
      from "${tablename}" as r`,
  );
  const sequences = "select sequencename, coalesce(last_value, 0)::text from pg_sequences";
  return db.transaction(async (tx) => {
    await rowsOf(tx, "set local timezone = 'UTC'");
    await rowsOf(tx, "set local datestyle = 'ISO'");
    await rowsOf(tx, "set local extra_float_digits = 1");
    const rows = await rowsOf(tx, [...parts, sequences].join(" union all "));
    return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
  });
}

/** A copy of a backup, changed by `edit` and given a right checksum. */
export async function rewritten(file, edit) {
  const backup = await readBackupFile(file, async (header, stream) => {
    const blocks = [];
    for await (const block of stream) blocks.push(block);
    return { header, blocks };
  });
  const add = (table, text) =>
    backup.blocks.push({ table, rows: text.split("\n").length - 1, data: Buffer.from(text) });
  edit({ ...backup, add });
  const copy = path.join(scratchFolder(), "rewritten.gz");
  const handle = await open(copy, "w");
  await writeBackupFile(handle, backup.header, backup.blocks).finally(() => handle.close());
  return copy;
}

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
 * A backup of a site that simulated players used under release 0.1.0. Never make it again: it
 * stands for the backups that owners hold. The JSON file beside it has what that release said of
 * the site's players.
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

/**
 * A row count and a hash for each table, and each sequence's value. It uses none of the backup's
 * code, so it can check that code.
 */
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

/**
 * Copies a backup, lets `edit` change its header and blocks, and gives the copy a valid checksum.
 */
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

import { open, stat } from "node:fs/promises";
import { setImmediate as breathe } from "node:timers/promises";
import initSqlJs from "sql.js";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { isRefusal, Refusal } from "@/lib/platform/base/refusal";
import type { ReadFile } from "@/lib/platform/base/sqlite-file";
import { clip, MAX_TABLES, selectOf, TIMEOUT_MS, type Reader } from "../source";

const ROWS_AT_ONCE = 2000;

// No SQL stored in the file may run. `rootpage > 0` leaves out virtual tables, and
// `pragma_table_info`, used below, does not list generated columns.
const TABLES = `
  select name from sqlite_master where type = 'table' and rootpage > 0 and name not glob 'sqlite_*'
  order by name limit ${MAX_TABLES}`;

/** Reads regular files only, since reading a device or a pipe might never end. */
export const readLocal: ReadFile = async (path, maxBytes) => {
  const facts = await stat(path).catch(() => null);
  const file = facts?.isFile() ? await open(path).catch(() => null) : null;
  if (!facts || !file) return null;
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(Math.min(facts.size, maxBytes)));
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
};

/** Opens a copy in memory, so that nothing here can reach the plugin's file. */
export async function openSqlite(image: Uint8Array): Promise<Reader> {
  const database = new (await initSqlJs()).Database(image);
  const deadlineMs = performance.now() + TIMEOUT_MS;

  async function run(query: string, parameters: string[] = []) {
    try {
      const statement = database.prepare(query, parameters);
      const rows: unknown[][] = [];
      while (statement.step()) {
        if (rows.push(statement.get().map(clip)) % ROWS_AT_ONCE === 0) await breathe();
        if (performance.now() > deadlineMs)
          throw new Refusal("source_timeout", "The database took too long.");
      }
      statement.free();
      return rows;
    } catch (error) {
      if (isRefusal(error)) throw error;
      throw new Refusal("source_unreadable", `SQLite says: ${errorMessage(error)}`);
    }
  }

  try {
    const tables = [];
    for (const name of (await run(TABLES)).flat().map(String)) {
      const columns = await run("select name, type like 'bool%' from pragma_table_info(?)", [name]);
      tables.push({
        name,
        columns: columns.map(([column]) => String(column)),
        flags: columns.flatMap(([column, isFlag]) => (isFlag ? [String(column)] : [])),
      });
    }
    return {
      tables,
      rows: (table, columns, limit) => run(selectOf(table, columns, limit)),
      close: () => database.close(),
    };
  } catch (error) {
    database.close();
    throw error;
  }
}

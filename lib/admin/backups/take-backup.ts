import path from "node:path";
import { sql } from "drizzle-orm";
import { writePrivateFile } from "@/lib/platform/base/durable-files";
import { sum } from "@/lib/platform/base/lists";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { OnProgress } from "@/lib/platform/base/progress";
import type { Db, Tx } from "@/lib/platform/db/database";
import { requireSpareRoom } from "@/lib/platform/db/embedded-guards";
import { countApplied, type Migrations } from "@/lib/platform/db/migrate";
import type { Header } from "./format";
import { isDemo, isOpenElsewhere } from "./occupancy";
import { identifiers, listSequences, listTables } from "./schema";
import { inOneTransaction, inShortSteps } from "./snapshots";
import { blocksOf, withSize, type SizedTable } from "./table-blocks";
import { writeBackupFile } from "./write-file";

/** The release that is running. */
export interface Program {
  version: string;
  migrations: Migrations;
}

export interface BackupSize {
  rows: number;
  bytes: number;
}

interface Circumstances {
  /** Whether this process will keep serving the site after the backup. */
  running?: boolean;
  /** Whether this is the embedded database, and the site must go on using it meanwhile. */
  sharesConnection?: boolean;
  now?: Date;
  stopping?: AbortSignal | undefined;
  onProgress?: OnProgress | undefined;
}

async function outlineOf(tx: Tx, program: Program, { running, now = new Date() }: Circumstances) {
  const applied = await countApplied(tx, program.migrations);
  if (applied === 0) throw new OperatorError("This database holds no site to back up.");
  const migrations = program.migrations.slice(0, applied);
  const tables = await listTables(tx, migrations);
  // This lock blocks only what would rewrite a table, such as a migration. Writes go on.
  await tx.execute(
    sql`lock table ${identifiers(tables.map(({ name }) => name))} in access share mode`,
  );
  const sequences = await listSequences(tx, migrations);
  const header: Header = {
    createdAt: now.toISOString(),
    program: program.version,
    migrations: applied,
    demo: await isDemo(tx),
    running: running === true || (await isOpenElsewhere(tx)),
    tables,
    sequences: Object.fromEntries(sequences.map(({ name, last }) => [name, last])),
  };
  const sized: SizedTable[] = [];
  for (const table of tables) sized.push(await withSize(tx, table));
  return { header, tables: sized };
}

/** Writes a consistent snapshot of the database, whichever migration it is at. */
export function takeBackup(
  db: Db,
  program: Program,
  file: string,
  circumstances: Circumstances = {},
): Promise<BackupSize> {
  const { sharesConnection, stopping, onProgress } = circumstances;
  const withSnapshot = sharesConnection ? inShortSteps : inOneTransaction;
  const begin = (tx: Tx) => outlineOf(tx, program, circumstances);
  return writePrivateFile(file, (handle) =>
    withSnapshot(db, begin, async (snapshot, { header, tables }) => {
      const total = sum(tables.map(({ bytes }) => bytes));
      let [rows, done] = [0, 0];
      async function* blocks() {
        for (const table of tables) {
          for await (const block of blocksOf(snapshot, table)) {
            stopping?.throwIfAborted();
            if (snapshot.takesChanges) requireSpareRoom(path.dirname(file));
            rows += block.rows;
            if (block.rows > 0) yield block;
            await onProgress?.(done + block.share * table.bytes, total);
          }
          done += table.bytes;
        }
        await onProgress?.(total, total);
      }
      const bytes = await writeBackupFile(handle, header, blocks());
      return { rows, bytes };
    }),
  );
}

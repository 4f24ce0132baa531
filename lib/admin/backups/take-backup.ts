import { sql } from "drizzle-orm";
import { writePrivateFile } from "@/lib/platform/base/durable-files";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { fixTextFormats } from "@/lib/platform/db/copy";
import type { Db } from "@/lib/platform/db/database";
import { countApplied, liftTimeLimits, type Migrations } from "@/lib/platform/db/migrate";
import type { Header } from "./format";
import { isDemo, isOpenElsewhere } from "./occupancy";
import { identifiers, listSequences, listTables } from "./schema";
import { blocksOf } from "./table-blocks";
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
  now?: Date;
  stopping?: AbortSignal | undefined;
}

const SNAPSHOT = { isolationLevel: "repeatable read", accessMode: "read only" } as const;

/** Writes a consistent snapshot of the database, whichever migration it is at. It only reads. */
export function takeBackup(
  db: Db,
  program: Program,
  file: string,
  { running = false, now = new Date(), stopping }: Circumstances = {},
): Promise<BackupSize> {
  // The transaction ends before the file is flushed to disk. On the embedded database, every other
  // query waits for the transaction, and should not have to wait for the flush too.
  return writePrivateFile(file, (handle) =>
    db.transaction(async (tx) => {
      await liftTimeLimits(tx);
      await fixTextFormats(tx);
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
        running: running || (await isOpenElsewhere(tx)),
        tables,
        sequences: Object.fromEntries(sequences.map(({ name, last }) => [name, last])),
      };
      let rows = 0;
      async function* blocks() {
        for (const table of tables) {
          for await (const block of blocksOf(tx, table)) {
            stopping?.throwIfAborted();
            rows += block.rows;
            yield block;
          }
        }
      }
      const bytes = await writeBackupFile(handle, header, blocks());
      return { rows, bytes };
    }, SNAPSHOT),
  );
}

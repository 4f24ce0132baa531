import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Steps } from "@/lib/platform/base/progress";
import { copyIn, fixTextFormats } from "@/lib/platform/db/copy";
import type { Db, Tx } from "@/lib/platform/db/database";
import { applyMigrations, countApplied, liftTimeLimits } from "@/lib/platform/db/migrate";
import type { Block, Header } from "./format";
import { isDemo } from "./occupancy";
import { damaged, readBackupFile } from "./read-file";
import { dropSchema, identifiers, listSequences, listTables, suspendRules } from "./schema";
import type { Table } from "./schema";
import type { Program } from "./take-backup";

// A backup file is not trusted. The tables are created by our own migrations, and the names in the
// file are only compared with those tables. The file's rows reach the database as COPY data, so
// nothing in the file ever becomes part of a statement's text.

const demoBackup = (file: string) =>
  new OperatorError(`${file} is a backup of the demo, where anyone could sign in as admin.`);

export function requireRestorable(file: string, header: Header, program: Program): void {
  if (header.demo) throw demoBackup(file);
  if (header.migrations > program.migrations.length) {
    throw new OperatorError(
      `${file} was written by a newer Classeur (${header.program}): upgrade to restore it.`,
    );
  }
}

const shapeOf = (tables: Table[], sequences: string[]) => [
  new Map(tables.map(({ name, columns }) => [name, columns])),
  new Set(sequences),
];

async function loadRows(tx: Tx, file: string, tables: Table[], blocks: AsyncIterable<Block>) {
  await tx.execute(sql`truncate ${identifiers(tables.map(({ name }) => name))}`);
  for await (const { table, data } of blocks) {
    const { name, columns } = tables.find(({ name }) => name === table) ?? {};
    if (!name || !columns) throw damaged(file, "it has rows of a table that it does not list");
    // COPY takes `\.` at the end of a line for the end of its data, and would silently drop the
    // rows that follow.
    if (data.includes("\\.\n") && /(?<!\\)(\\\\)*\\\.\n/.test(data.toString("latin1")))
      throw damaged(file, `a row of ${name} cannot be read`);
    await copyIn(tx, sql`${sql.identifier(name)} (${identifiers(columns)})`, data);
  }
}

/**
 * Replaces the site's tables with the backup's, then applies any newer migrations. All of this is
 * one transaction, so a failure changes nothing.
 */
export function loadBackup(db: Db, program: Program, file: string, steps?: Steps): Promise<void> {
  return db.transaction((tx) =>
    readBackupFile(
      file,
      async (header, blocks) => {
        requireRestorable(file, header, program);
        await liftTimeLimits(tx);
        await fixTextFormats(tx);
        await dropSchema(
          tx,
          program.migrations.slice(0, await countApplied(tx, program.migrations)),
        );

        const migrations = program.migrations.slice(0, header.migrations);
        await applyMigrations(tx, migrations);
        const tables = await listTables(tx, migrations);
        const sequences = (await listSequences(tx, migrations)).map(({ name }) => name);
        const announced = shapeOf(header.tables, Object.keys(header.sequences));
        if (!isDeepStrictEqual(announced, shapeOf(tables, sequences))) {
          throw new OperatorError(
            `The tables in ${file} are not Classeur's own: was its database altered by hand?`,
          );
        }

        const resumeRules = await suspendRules(tx, migrations);
        await loadRows(tx, file, tables, blocks);
        await resumeRules(steps?.("Rebuilding the indexes"));
        for (const name of sequences) {
          const last = header.sequences[name];
          if (last)
            await tx.execute(sql`select setval(quote_ident(${name}), ${last}::text::bigint)`);
        }
        if (await isDemo(tx)) throw demoBackup(file);
        if ((await countApplied(tx, program.migrations)) !== header.migrations)
          throw damaged(file, "it disagrees with itself on its migrations");

        await applyMigrations(tx, program.migrations);
        const migrated = await listTables(tx, program.migrations);
        await tx.execute(sql`analyze ${identifiers(migrated.map(({ name }) => name))}`);
      },
      steps?.("Loading the rows"),
    ),
  );
}

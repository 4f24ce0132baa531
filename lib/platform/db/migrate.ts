import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Db, Tx } from "./database";
import { int8, onlyRow, queryRows } from "./raw";

/** Each migration's statements, oldest first. */
export type Migrations = readonly (readonly string[])[];

export const readMigrations = (migrationsFolder: string): Migrations =>
  readMigrationFiles({ migrationsFolder }).map((migration) => migration.sql);

/**
 * Takes a lock that all instances share, until this transaction ends. It is for rare changes such
 * as migrating or publishing.
 */
export async function lockSetup(tx: Tx): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('classeur.setup'))`);
}

/**
 * Turns off the server's timeouts for this transaction. For work whose length grows with the data.
 */
export async function liftTimeLimits(tx: Tx): Promise<void> {
  await tx.execute(sql`
    select set_config(name, '0', true) from pg_settings where name in
      ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')`);
}

/**
 * Counts the migrations already applied. Refuses a database that has more than this release knows.
 */
export async function countApplied(db: Db, migrations: Migrations): Promise<number> {
  const count = async (query: ReturnType<typeof sql>) =>
    onlyRow(await queryRows(db, z.object({ count: int8 }), query)).count;
  const isKnown = await count(sql`
    select count(*) from pg_tables where schemaname = current_schema() and tablename = 'migrations'`);
  const applied = isKnown ? await count(sql`select count(*) from migrations`) : 0;
  if (applied > migrations.length)
    throw new OperatorError("This database was written by a newer Classeur: upgrade to use it.");
  return applied;
}

/**
 * Applies the missing migrations under a lock. Drizzle's own migrator takes none, so instances that
 * start together would both migrate.
 */
export async function applyMigrations(db: Db, migrations: Migrations): Promise<void> {
  await db.transaction(async (tx) => {
    await liftTimeLimits(tx);
    await lockSetup(tx);
    await tx.execute(sql`create table if not exists migrations (
      position integer primary key,
      applied_at timestamptz not null default now())`);
    const applied = await countApplied(tx, migrations);
    for (const [position, statements] of [...migrations.entries()].slice(applied)) {
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into migrations (position) values (${position})`);
    }
  });
}

export const migrate = (db: Db, migrationsFolder: string): Promise<void> =>
  applyMigrations(db, readMigrations(migrationsFolder));

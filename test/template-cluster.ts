import { sql } from "drizzle-orm";
import { openEmbedded } from "../lib/platform/db/embedded";
import { migrate } from "../lib/platform/db/migrate";
import { openPostgres } from "../lib/platform/db/postgres";
import { startPostgres } from "./throwaway-postgres";

/**
 * Creates an empty, migrated embedded database for tests to copy. A copy costs six seconds of CPU
 * less than a new database.
 */
export async function createTemplateCluster(folder) {
  const connection = await openEmbedded(folder);
  await migrate(connection.db, "drizzle").finally(() => connection.close());
}

/**
 * Starts a PostgreSQL server with an empty database named "migrated", for tests to copy. Returns
 * null if the machine has no PostgreSQL.
 */
export async function startTemplatePostgres() {
  const postgres = await startPostgres();
  if (!postgres) return null;
  const admin = await openPostgres(postgres.url());
  await admin.db.execute(sql`create database migrated`).finally(() => admin.close());
  const template = await openPostgres(postgres.url("migrated"));
  await migrate(template.db, "drizzle").finally(() => template.close());
  return postgres;
}

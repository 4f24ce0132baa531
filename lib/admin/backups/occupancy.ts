import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/lib/platform/db/database";
import { onlyRow, queryRows } from "@/lib/platform/db/raw";

// The database may be at any migration, so these queries read only tables and columns that have
// existed since the first one.

const holds = async (db: Db, condition: ReturnType<typeof sql>) =>
  onlyRow(await queryRows(db, z.object({ holds: z.boolean() }), sql`select ${condition} as holds`))
    .holds;

export const isDemo = (db: Db): Promise<boolean> =>
  holds(db, sql`exists (select from site_values where name = 'purpose' and value = 'demo')`);

/**
 * Whether the site holds anything worth keeping. A blank site has only its secrets and its first
 * config version. Any other data needs a player, an account or a second version.
 */
export const isUsed = (db: Db): Promise<boolean> =>
  holds(
    db,
    sql`exists (select from players) or exists (select from accounts)
      or exists (select from config_versions offset 1)`,
  );

/**
 * Whether another Classeur process is connected to this database. A running instance always keeps a
 * connection open to listen for notifications. The calling process must have only this one
 * connection, or it would detect itself.
 */
export async function isOpenElsewhere(db: Db): Promise<boolean> {
  await db.execute(sql`select pg_stat_clear_snapshot()`);
  return holds(
    db,
    sql`exists (
      select from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()
        and application_name in ('classeur', nullif(current_setting('application_name'), '')))`,
  );
}

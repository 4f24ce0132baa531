import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/lib/platform/db/database";
import { onlyRow, queryRows } from "@/lib/platform/db/raw";

// These read only what every migration has had, since the database may be at any of them.

const holds = async (db: Db, condition: ReturnType<typeof sql>) =>
  onlyRow(await queryRows(db, z.object({ holds: z.boolean() }), sql`select ${condition} as holds`))
    .holds;

export const isDemo = (db: Db): Promise<boolean> =>
  holds(db, sql`exists (select from site_values where name = 'purpose' and value = 'demo')`);

/** A first start stores secrets and the first config. All else needs a player or an account. */
export const isUsed = (db: Db): Promise<boolean> =>
  holds(
    db,
    sql`exists (select from players) or exists (select from accounts)
      or exists (select from config_versions offset 1)`,
  );

/** A running instance always has a connection open, to listen on. Ours must have only this one. */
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

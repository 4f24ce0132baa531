import { getTableName, sql } from "drizzle-orm";
import type { Db } from "@/module-kit/site";
import { bridges, islands, skyWorld } from "../tables";

const TABLES = { island: islands, bridge: bridges };

/**
 * Once a deleted island's cell is empty, its row goes, along with those of its bridges. Ids are never
 * reused, so their sequence still tells an old link from a wrong one.
 */
export async function hasExisted(db: Db, kind: keyof typeof TABLES, id: number): Promise<boolean> {
  const sequence = sql`pg_get_serial_sequence(${getTableName(TABLES[kind])}, 'id')::regclass`;
  const lastId = sql`pg_sequence_last_value(${sequence})`.mapWith(Number);
  const [row] = await db.select({ lastId }).from(skyWorld);
  return id <= (row?.lastId ?? 0);
}

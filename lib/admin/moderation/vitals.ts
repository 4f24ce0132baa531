import { sql } from "drizzle-orm";
import { z } from "zod";
import { depositsHeldByModules } from "@/lib/core/module-api/held-deposits";
import { sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { int8, onlyRow, queryRows } from "@/lib/platform/db/raw";

const vitalsSchema = z.object({
  configVersion: int8,
  heldDeposits: int8,
  /** The deliveries that are neither done nor cancelled, counted by state. */
  deliveries: z.array(z.object({ state: z.string(), count: int8 })),
  /** The servers that have a working key. `seenAt` is in Unix seconds, or 0 if one never called. */
  servers: z.array(z.object({ name: z.string(), seenAt: z.number() })),
});

export type Vitals = z.output<typeof vitalsSchema>;

/** Reads the figures that an operator monitors. Partial indexes keep it fast as history grows. */
export async function readVitals(db: Db): Promise<Vitals> {
  const query = sql`select
    (select max(id) from config_versions) as "configVersion",
    (select count(*) from held_deposits where decision is null) as "heldDeposits",
    (select coalesce(json_agg(counted), '[]') from (
      select state, count(*) from deliveries
      where state not in ('done', 'cancelled') group by state) as counted) as deliveries,
    (select coalesce(json_agg(contact), '[]') from (
      select name, coalesce(extract(epoch from seen_at), 0) as "seenAt"
      from game_servers left join server_contacts on server_id = id
      where revoked_at is null) as contact) as servers`;
  const vitals = onlyRow(await queryRows(db, vitalsSchema, query));
  const ofModules = (await depositsHeldByModules(db)).map(({ count }) => count);
  return { ...vitals, heldDeposits: vitals.heldDeposits + sum(ofModules) };
}

import { sql } from "drizzle-orm";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam, timeParam } from "@/lib/platform/db/raw";
import type { Discovery } from "./record-discoveries";

export type PastDiscovery = Discovery & { at?: Date | undefined };

/** Records imported discoveries, each with its original date if that is known. */
export async function restoreDiscoveries(tx: Tx, found: readonly PastDiscovery[], now: Date) {
  if (found.length === 0) return;
  await tx.execute(sql`
    insert into discoveries (player, asset_id, discovered_at)
    select player, (select id from assets where name = found.asset), least(at, ${timeParam(now)})
    from jsonb_to_recordset(${jsonParam(found)}) as found(player uuid, asset text, at timestamptz)
    on conflict do nothing`);
}

import { sql } from "drizzle-orm";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { keepFormerNames } from "./former-names";

/**
 * Renames players who have never joined, recognised by a `named_at` in 1970. They must be locked.
 */
export async function nameAbsentPlayers(tx: Tx, named: readonly { uuid: string; name: string }[]) {
  await tx.execute(sql`
    with renamed as (
      select uuid, named.name
      from jsonb_to_recordset(${jsonParam(named)}) as named(uuid uuid, name text)
      join players using (uuid)
      where players.name <> named.name and named_at < '1971-01-01'
    ), kept as (${keepFormerNames(sql`select * from renamed`, sql`now()`)})
    update players set name = renamed.name from renamed where players.uuid = renamed.uuid`);
}

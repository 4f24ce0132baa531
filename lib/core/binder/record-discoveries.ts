import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Asset } from "@/lib/platform/base/asset";
import type { Tx } from "@/lib/platform/db/database";
import { param, statement } from "@/lib/platform/db/statement";

export interface Discovery {
  player: string;
  asset: Asset;
}

const insertDiscoveries = statement({
  takes: { gained: param.json, now: param.time },
  gives: z.object({ player: z.string(), asset: z.custom<Asset>() }),
  sql: ({ gained, now }) => sql`
    with fresh as (
      insert into discoveries (player, asset_id, discovered_at)
      select player, id, ${now} from (
        select distinct player, (select id from assets where name = asset)
        from jsonb_to_recordset(${gained}) as gained(player uuid, asset text)
      ) as named where id is not null
      on conflict do nothing returning player, asset_id
    )
    select player, (select name from assets where id = asset_id) as asset from fresh`,
});

/** Records the given cards as discovered, and returns the ones that are new to their player. */
export async function recordDiscoveries(
  tx: Tx,
  gained: readonly Discovery[],
  now: Date,
): Promise<Discovery[]> {
  return gained.length > 0 ? insertDiscoveries(tx, { gained, now }) : [];
}

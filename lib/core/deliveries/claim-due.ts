import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { jsonParam, queryRows, timeParam } from "@/lib/platform/db/raw";

export interface Claiming {
  serverId: number;
  keyHash: string;
  claimant: string;
  /** Those who are online on that server. */
  players: readonly string[];
}

/**
 * Claims up to `most` of the deliveries that are due and that meet `isWanted`, a condition on
 * `deliveries`, `players` and `assets`. It waits for a locked row and does not skip it, so that
 * overlapping polls get the same answer.
 */
export function claimDue({ db, now }: Context, request: Claiming, isWanted: SQL, most: number) {
  const claim = sql`
    update deliveries set state = 'claimed', claim = gen_random_uuid(), updated_at = ${timeParam(now())},
      server_id = ${request.serverId}, claimant = ${request.claimant}
    where state = 'pending' and id in (
      select deliveries.id from deliveries
      join players on players.uuid = player left join assets on assets.id = asset_id
      where state = 'pending'
        and player in (select jsonb_array_elements_text(${jsonParam(request.players)})::uuid)
        and (retry_at is null or retry_at <= ${timeParam(now())})
        and (${isWanted})
        and exists (select from game_servers
          where id = ${request.serverId} and key_hash = ${request.keyHash} and revoked_at is null)
      order by retry_at nulls first, position limit ${most} for update of deliveries
    ) returning player`;
  return db.transaction(async (tx) => {
    const claimed = await queryRows(tx, z.object({ player: z.string() }), claim);
    await signal(tx, { players: claimed.map(({ player }) => player) });
  });
}

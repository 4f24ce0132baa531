import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import { storeSightings } from "@/lib/core/activity/record-activity";
import type { Tx } from "@/lib/platform/db/database";
import { queryRows } from "@/lib/platform/db/raw";

const PLAYERS_PER_BATCH = 5000;

/**
 * When a game server asks for one of these, its `player` is playing. In a sale, it is the buyer. The
 * other kinds, such as a grant or a return, also happen to a player who is away.
 */
const DEEDS_IN_GAME: readonly OperationKind[] = [
  ...(["drop", "opening", "shop", "recycling", "withdrawal", "deposit", "transfer"] as const),
  ...(["listing", "order", "sale", "fill", "auction", "bid"] as const),
];

/**
 * Stores the activity that the chosen operations prove. This covers what a plugin does for a player
 * through the API, and the history of a site from before it recorded activity. A deposit that
 * `settles` a case is a decision of staff's.
 */
export const storeDeeds = (tx: Tx, chosen: SQL) =>
  storeSightings(
    tx,
    sql`
      select created_at as at, case when actor like 'player:%' then 'site' else 'game' end as place,
        case when actor like 'player:%' then substr(actor, 8)::uuid
          when kind = 'sale' then counterparty else player end as player
      from ledger_operations
      where ${chosen} and (actor like 'player:%'
        or (actor like 'server:%' and kind in ${DEEDS_IN_GAME} and detail -> 'settles' is null))`,
  );

/**
 * Stores the first and the latest join of the players who follow `after`, which their own rows
 * tell. Returns the last of those players, or null if there was none. A player who came from a
 * plugin was registered without joining, and one who has never joined has a `named_at` in 1970.
 */
export async function storePastJoins(tx: Tx, after: string): Promise<string | null> {
  const batch = sql`(
    select * from players where uuid > ${after} order by uuid limit ${PLAYERS_PER_BATCH}) as batch`;
  await storeSightings(
    tx,
    sql`
      select uuid as player, 'game' as place, date_trunc('milliseconds', at) as at
      from ${batch}, lateral (
        select named_at as at
        union all select created_at
        where not exists (select from mirrored_players where player = uuid)
          and not exists (select from ledger_operations where player = uuid and kind = 'import')
      ) as joins
      where named_at >= '1971-01-01T00:00:00Z'`,
  );
  const [last] = await queryRows(
    tx,
    z.object({ uuid: z.string() }),
    sql`select uuid from ${batch} order by uuid desc limit 1`,
  );
  return last?.uuid ?? null;
}

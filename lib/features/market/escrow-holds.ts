import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam, queryRows } from "@/lib/platform/db/raw";

/**
 * Everything that keeps something in escrow, one row each. The ledger check and reversal both read
 * this list, so a kind that is missing here fails the check before a reversal can overlook it.
 * A delivery that a server has claimed may already be in the game, so it cannot be recalled.
 */
export const escrowHolds = sql`
  select 'listing' as kind, id::text, player, asset_id, amount::bigint, true as recallable
  from listings where state = 'open'
  union all
  select 'order', orders.id::text, player, assets.id, (amount - filled) * price, true
  from orders join assets on assets.name = currency where state = 'open'
  union all
  select 'delivery', id::text, player, asset_id, amount, state = 'pending' from deliveries
  where kind = 'item' and state in ('pending', 'claimed', 'uncertain')
    and not exists (select from withdrawals where withdrawals.id = deliveries.id)
  union all
  select 'cash_out', id::text, player, (select id from assets where name = 'money'), amount,
    state = 'pending'
  from deliveries where kind = 'cash_out' and state in ('pending', 'claimed', 'uncertain')`;

const hold = z.object({
  kind: z.enum(["listing", "order", "delivery", "cash_out"]),
  id: z.string(),
  player: z.string(),
  asset: z.custom<Asset>(),
  amount: z.coerce.number(),
  recallable: z.boolean(),
});

export type Hold = z.output<typeof hold>;

export const holdsOf = (db: Db, players: readonly string[]): Promise<Hold[]> =>
  queryRows(
    db,
    hold,
    sql`
      select kind, holds.id, player, name as asset, amount, recallable
      from (${escrowHolds}) as holds join assets on assets.id = asset_id
      where player = any(array(select jsonb_array_elements_text(${jsonParam(players)})::uuid))
      order by kind, holds.id`,
  );

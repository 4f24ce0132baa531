import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Audit } from "@/lib/core/ledger/audits";
import type { Turn } from "@/lib/core/ledger/command";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam, queryRows } from "@/lib/platform/db/raw";
import type { Messages } from "@/lib/platform/i18n/messages";

/**
 * One reason for keeping a player's things in escrow, such as a listing. The ledger check and
 * reversal know escrow only through these, so a kind that nobody declared fails the check.
 */
export interface HoldKind {
  /** Names the kind. It is also the key of the message that tells staff what a reversal recalls. */
  name: keyof Messages["staff"]["reversal"]["holds"];
  /**
   * A query with one row for each open hold, and these columns in this order: its id, the player,
   * the asset's id, the amount held, and whether `recall` can still end it.
   */
  open: SQL;
  /** Ends one hold, and returns what it held to the vault. The player is already locked. */
  recall: (turn: Turn, id: string) => Promise<unknown>;
}

const hold = z.object({
  kind: z.custom<HoldKind["name"]>(),
  id: z.string(),
  player: z.string(),
  asset: z.custom<Asset>(),
  amount: z.coerce.number(),
  recallable: z.boolean(),
});

export type Hold = z.output<typeof hold>;

const openHolds = (kinds: readonly HoldKind[]): SQL =>
  sql.join(
    kinds.map(
      ({ name, open }) => sql`
        select ${name}::text as kind, id::text, player, asset_id, amount::bigint, recallable
        from (${open}) as one_kind(id, player, asset_id, amount, recallable)`,
    ),
    sql` union all `,
  );

export const holdsOf = (db: Db, kinds: readonly HoldKind[], players: readonly string[]) =>
  queryRows(
    db,
    hold,
    sql`
      select kind, holds.id, player, name as asset, amount, recallable
      from (${openHolds(kinds)}) as holds join assets on assets.id = asset_id
      where player = any(array(select jsonb_array_elements_text(${jsonParam(players)})::uuid))
      order by kind, holds.id`,
  );

export async function recallHolds(turn: Turn, kinds: readonly HoldKind[], holds: readonly Hold[]) {
  for (const { kind, id } of holds) await kinds.find(({ name }) => name === kind)?.recall(turn, id);
}

/** Finds each escrow balance that differs from the sum of its player's open holds. */
export const escrowAgainstHolds = (kinds: readonly HoldKind[]): Audit => sql`
  select format('The escrow of %s holds %s %s, but their open offers need %s.',
    player, coalesce(held, 0), name, coalesce(needed, 0)) as fault
  from (select player, asset_id, amount as held from balances where place = 'escrow') as escrow
  full join (
    select player, asset_id, sum(amount) as needed from (${openHolds(kinds)}) as holds
    group by player, asset_id
  ) as open_holds using (player, asset_id)
  join assets on assets.id = asset_id
  where coalesce(held, 0) <> coalesce(needed, 0)`;

import { sql } from "drizzle-orm";
import { z } from "zod";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { shownDiscoveries } from "@/lib/core/plugin-views/shown";
import type { Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import type { Context } from "@/lib/platform/db/context";
import { keptCount } from "@/lib/platform/db/kept-count";
import { int8, onlyRow, queryRows } from "@/lib/platform/db/raw";
import { isMirroring } from "@/lib/platform/db/site-mode";

// Counting a card's copies means reading every player's balances. So one pass counts all the cards,
// and a large site keeps the result and renews it in the background.

/** A site with no more discoveries than this is counted again at every request. */
export const ALWAYS_RECOUNTED = 5000;

const row = z.object({
  id: z.number(),
  copies: int8,
  finders: int8,
  /** Null if several players share the earliest date, as after an import that had no dates. */
  firstFinder: z.string().nullable(),
});

// The balances in the game are added up before they are floored. One of them is negative when a
// player has deposited a copy that another withdrew.
const COUNT = sql`
  with found as (
    select asset_id, count(*) as finders, min(discovered_at) as discovered_at,
      sum(mirrored_copies) as mirrored
    from ${shownDiscoveries} as shown group by asset_id),
  firsts as (
    select asset_id, case when count(*) = 1 then min(player::text) end as player
    from ${shownDiscoveries} as shown join found using (asset_id, discovered_at) group by asset_id),
  held as (
    select asset_id, coalesce(sum(amount) filter (where place <> 'game'), 0)
      + greatest(sum(amount) filter (where place = 'game'), 0) as copies
    from balances where not ${isMirroring} group by asset_id)
  select asset_id as id, coalesce(mirrored, copies, 0)::bigint as copies, finders,
    player as "firstFinder"
  from found join firsts using (asset_id) left join held using (asset_id)`;

const census = keptCount({
  name: "census",
  count: async ({ db }) =>
    new Map((await queryRows(db, row, COUNT)).map((card) => [card.id, card])),
  sizeOf: (cards) => sum([...cards.values()].map(({ finders }) => finders)),
  alwaysRecounted: ALWAYS_RECOUNTED,
  keptMsPerRow: 0.2,
});

export const renewCensus = census.renew;

/** Every card and holo that someone has found, by its asset's id. */
export const wholeCensus = census.read;

/** How many copies of a card or a holo exist, and the UUID of the player who found it first. */
export async function censusOf(context: Pick<Context, "db" | "now">, asset: Asset) {
  // The census goes by id, so that it stays right after a rename.
  const [cards, ids] = await Promise.all([
    census.read(context),
    queryRows(
      context.db,
      z.object({ id: z.number().nullable() }),
      sql`select ${assetIdOf(asset)} as id`,
    ),
  ]);
  const { copies = 0, firstFinder = null } = cards.get(onlyRow(ids).id ?? -1) ?? {};
  return { copies, firstFinder };
}

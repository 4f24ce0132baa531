import { sql } from "drizzle-orm";
import { z } from "zod";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { shownDiscoveries } from "@/lib/core/plugin-views/shown";
import type { Asset } from "@/lib/platform/base/asset";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { int8, onlyRow, queryRows } from "@/lib/platform/db/raw";
import { isMirroring } from "@/lib/platform/db/site-mode";

// Counting a card's copies means reading every player's balances. So one pass counts all the cards,
// and a large site keeps the result and renews it in the background.

/** A site with no more discoveries than this is counted again at every request. */
export const ALWAYS_RECOUNTED = 5000;

/** A census is kept longer as the site grows, so that counting takes a fixed share of its time. */
const KEPT_MS_PER_DISCOVERY = 0.2;

const row = z.object({
  id: z.number(),
  copies: int8,
  finders: int8,
  /** Null if several players share the earliest date, as after an import that had no dates. */
  firstFinder: z.string().nullable(),
});

interface Census {
  cards: Map<number, z.output<typeof row>>;
  discoveries: number;
  takenAtMs: number;
}

type Censuses = WeakMap<Db, { last?: Census; next?: Promise<Census> | undefined }>;

// The jobs and the routes are bundled separately, so they can share this only through a global.
const censuses = ((globalThis as { classeurCensuses?: Censuses }).classeurCensuses ??=
  new WeakMap());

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

async function count({ db, now }: Pick<Context, "db" | "now">): Promise<Census> {
  const rows = await queryRows(db, row, COUNT);
  return {
    cards: new Map(rows.map((card) => [card.id, card])),
    discoveries: rows.reduce((total, { finders }) => total + finders, 0),
    takenAtMs: now().getTime(),
  };
}

function stateOf(db: Db) {
  const state = censuses.get(db) ?? {};
  censuses.set(db, state);
  return state;
}

/** Callers who come during a count share it. */
function recount(context: Pick<Context, "db" | "now">): Promise<Census> {
  const state = stateOf(context.db);
  return (state.next ??= count(context)
    .then((census) => (state.last = census))
    .finally(() => (state.next = undefined)));
}

export async function renewCensus(context: Context): Promise<void> {
  const { last } = stateOf(context.db);
  const ageMs = Math.abs(context.now().getTime() - (last?.takenAtMs ?? 0));
  if (!last || ageMs >= last.discoveries * KEPT_MS_PER_DISCOVERY) await recount(context);
}

/** How many copies of a card or a holo exist, and the UUID of the player who found it first. */
export async function censusOf(context: Pick<Context, "db" | "now">, asset: Asset) {
  const { last } = stateOf(context.db);
  // The census goes by id, so that it stays right after a rename.
  const [{ cards }, ids] = await Promise.all([
    last && last.discoveries > ALWAYS_RECOUNTED ? last : recount(context),
    queryRows(
      context.db,
      z.object({ id: z.number().nullable() }),
      sql`select ${assetIdOf(asset)} as id`,
    ),
  ]);
  const { copies = 0, firstFinder = null } = cards.get(onlyRow(ids).id ?? -1) ?? {};
  return { copies, firstFinder };
}

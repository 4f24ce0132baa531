import { sql } from "drizzle-orm";
import { z } from "zod";
import { shownDiscoveries, shownRewards } from "@/lib/core/plugin-views/shown";
import { isUnderWay } from "@/lib/features/trades/tables";
import { listWaitingGrants } from "@/lib/link/game-commands/console-grants";
import type { Db } from "@/lib/platform/db/database";
import { int8, jsonParam, queryRows } from "@/lib/platform/db/raw";
import type { Effect } from "./effects";

const counts = z.object({
  /** Players with a copy in their vault or on the market. */
  owners: int8,
  /** Players who have discovered the card, completed the collection or unlocked the title. */
  earners: int8,
  /** Open listings, auctions and buy orders. */
  offers: int8,
  /** Copies that were withdrawn, and exist as items in the game. */
  withdrawn: int8,
  /** Trades under way that include the item. */
  trades: int8,
  /** Console grants, top-ups or cash-outs that have yet to be carried out. */
  waiting: int8,
});

export type CountedEffect = Omit<Effect, "assets"> & z.output<typeof counts>;

/**
 * Counts the players, offers and copies that each effect concerns. It uses one query, which reads
 * each table once however many effects there are.
 */
export async function countAffected(db: Db, effects: readonly Effect[]): Promise<CountedEffect[]> {
  if (effects.length === 0) return [];
  const listed = effects.map(({ kind, id, assets, change, to }, position) => {
    return { position, kind, id, assets, closes: change === "moneyClosed" ? to : null };
  });
  const grants = (await listWaitingGrants(db)).map(({ asset }) => asset);
  const rows = await queryRows(
    db,
    counts,
    sql`
    with effect as (
      select * from jsonb_to_recordset(${jsonParam(listed)}) as e(position integer, kind text, id text, assets jsonb, closes text)),
    concerned as (
      select position, name, assets.id as asset_id
      from effect cross join jsonb_array_elements_text(effect.assets) as named(name) join assets using (name)),
    held as (
      select position,
        count(distinct player) filter (where place <> 'game' and amount > 0) as owners,
        sum(amount) filter (where place = 'game') as withdrawn
      from concerned join (
        select player, asset_id, place, amount from balances
        union all select player, asset_id, 'vault', copies from mirrored_cards) as owned using (asset_id)
      group by position),
    offered as (
      select position, count(*) as offers
      from concerned join (
        select unnest(array[assets.name, currency]) as name from (
          select asset_id, currency from listings where state = 'open'
          union all select asset_id, currency from auctions where state = 'open'
          union all select asset_id, currency from orders where state = 'open') as offer
        join assets on assets.id = asset_id) as named using (name)
      group by position),
    traded as (
      select position, count(distinct trade_id) as trades
      from concerned join trade_items using (asset_id) join trades on trades.id = trade_id
      where ${isUnderWay} group by position),
    awaited as (
      select position, count(*) as waiting from (
        select position from concerned join jsonb_array_elements_text(${jsonParam(grants)}) as granted(name) using (name)
        union all select effect.position from effect join deliveries
          on deliveries.kind = closes and state = 'pending') as one
      group by position),
    earned as (
      select position, count(distinct player) as earners from (
        select position, player from concerned join ${shownDiscoveries} as found using (asset_id)
        union all select position, player from effect join ${shownRewards} as rewards
          on (effect.kind, rewards.kind) in (('groups', 'collection'), ('titles', 'title')) and subject = effect.id
        union all select position, uuid from effect join players
          on effect.kind = 'titles' and title = effect.id) as one
      group by position)
    select coalesce(owners, 0) as owners, coalesce(earners, 0) as earners,
      coalesce(offers, 0) as offers, coalesce(withdrawn, 0) as withdrawn,
      coalesce(trades, 0) as trades, coalesce(waiting, 0) as waiting
    from effect left join held using (position) left join offered using (position) left join earned using (position)
      left join traded using (position) left join awaited using (position)
    order by position`,
  );
  return effects.map(({ change, kind, id, name, to }, position) => ({
    change,
    kind,
    id,
    name,
    to,
    ...counts.parse(rows[position]),
  }));
}

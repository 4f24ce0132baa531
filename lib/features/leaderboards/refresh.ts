import { gt, lte, sql, type SQL } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { countedCards } from "@/lib/core/binder/counted-cards";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import { shownCounters, shownDiscoveries, shownRewards } from "@/lib/core/plugin-views/shown";
import { latestBelievable } from "@/lib/platform/base/clock";
import { addMs } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { renameValues, type Pairs } from "@/lib/platform/db/rename-values";
import { standings, standingsRefresh } from "./tables";

/**
 * Ties go to whoever reached the score first, then by UUID, so the order is stable across
 * refreshes.
 */
const ranked = (board: string, scores: SQL) => sql`
  select ${board}::text, row_number() over (order by score desc, reached_at, player),
    player, score, null::text, reached_at
  from (${scores}) as scores`;

function boardQueries(catalog: Catalog): SQL[] {
  const discoveries = Object.entries(countedCards(catalog)).map(([board, cards]) =>
    ranked(
      board,
      sql`
      select player, count(*) as score, max(discovered_at) as reached_at
      from ${shownDiscoveries} as discoveries where asset_id in ${assetIdsOf(cards)} group by player`,
    ),
  );
  const packs = ranked(
    "packs",
    sql`
    select player, sum(value)::bigint as score, max(changed_at) as reached_at
    from ${shownCounters} as counters where name in ('packs', 'boosters') and value > 0 group by player`,
  );
  const groups = [...catalog.groups.values()].map(({ id, cards }, position) => ({
    id,
    position,
    cards: cards.filter((card) => !card.secret).length,
  }));
  const firsts = sql`
    select 'firsts', row_number() over (order by position), player, cards, collection.id, earned_at
    from jsonb_to_recordset(${jsonParam(groups)}) as collection(id text, position integer, cards integer)
    cross join lateral (
      select player, earned_at from ${shownRewards} as rewards
      where kind = 'collection' and earned_at is not null and subject = collection.id order by earned_at, rewards.id limit 1
    ) as first`;
  return [...discoveries, packs, firsts];
}

/**
 * Rebuilds the boards if a refresh is due. Readers see the old boards until the rebuild commits.
 */
export async function refreshLeaderboards({ db, now }: Context): Promise<void> {
  const catalog = await liveCatalog(db, now());
  const refreshedAt = now();
  const dueBefore = addMs(refreshedAt, -catalog.settings.leaderboards.refresh_seconds * 1000);
  const isFresh = sql`${gt(standingsRefresh.refreshedAt, dueBefore)}
    and ${lte(standingsRefresh.refreshedAt, latestBelievable(refreshedAt))}`;
  if (await db.$count(standingsRefresh, isFresh)) return;

  await db.transaction(async (tx) => {
    // When several instances find a refresh due, only one manages to write this row.
    const claimed = await tx
      .insert(standingsRefresh)
      .values({ refreshedAt })
      .onConflictDoUpdate({
        target: standingsRefresh.only,
        set: { refreshedAt },
        setWhere: sql`not (${isFresh})`,
      })
      .returning();
    if (claimed.length === 0) return;
    await tx.delete(standings);
    for (const query of boardQueries(catalog)) {
      await tx.execute(
        sql`insert into standings (board, rank, player, score, collection, reached_at) ${query}`,
      );
    }
  });
  // The embedded database has no autovacuum, and each refresh leaves all the old rows behind.
  await db.execute(sql`vacuum (skip_locked) standings`);
}

/** Makes the next call of `refreshLeaderboards` rebuild the boards. */
export const expireLeaderboards = (tx: Tx) => tx.delete(standingsRefresh);

export const renameStandings = (tx: Tx, groups: Pairs) =>
  renameValues(tx, standings.collection, groups);

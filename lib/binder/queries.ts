import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Asset } from "@/lib/base/asset";
import type { Db } from "@/lib/db/database";
import { int8, queryRows } from "@/lib/db/raw";
import { isAmong, param, statement } from "@/lib/db/statement";
import type { Audit } from "@/lib/ledger/audits";
import { shownDiscoveries } from "@/lib/mirrored/shown";
import type { Holdings } from "./rules";
import { discoveries } from "./tables";

/** Copies in the vault, on sale and out in the game. The last never counts below zero. */
const owned = (player: string) => sql`(
  select coalesce(sum(greatest(amount, 0)), 0) from balances
  where balances.player = ${player} and balances.asset_id = found.asset_id)`;

/** What a player's binder shows: in a mirror, the plugin's counts. */
export async function holdingsOf(db: Db, player: string): Promise<Holdings> {
  const rows = await queryRows(
    db,
    z.object({ asset: z.custom<Asset>(), owned: int8 }),
    sql`
      select name as asset, coalesce(mirrored_copies, ${owned(player)}) as owned
      from ${shownDiscoveries} as found join assets on assets.id = asset_id
      where player = ${player}`,
  );
  return new Map(rows.map((row) => [row.asset, row.owned]));
}

const discoveredBy = statement({
  takes: { players: param.uuids },
  gives: z.object({ player: z.string(), assets: z.string() }),
  sql: ({ players }) => sql`
    select player, json_agg(name)::text as assets
    from discoveries join assets on assets.id = asset_id
    where ${isAmong(discoveries.player, players)} group by player`,
});

/** What each of these players has discovered, for progress alone: every count is 0. */
export async function loadDiscovered(
  db: Db,
  players: readonly string[],
): Promise<Map<string, Holdings>> {
  if (players.length === 0) return new Map();
  const rows = await discoveredBy(db, { players });
  const unowned = (names: Asset[]) => new Map(names.map((asset) => [asset, 0]));
  return new Map(rows.map((row) => [row.player, unowned(JSON.parse(row.assets) as Asset[])]));
}

export const undiscoveredHoldings: Audit = sql`
  select format('%s holds %s, which is not in their binder.', player, name) as fault
  from balances join assets on assets.id = asset_id
  where amount > 0 and name ~ '^(card|holo):' and not exists (
    select from discoveries
    where (discoveries.player, discoveries.asset_id) = (balances.player, balances.asset_id))`;

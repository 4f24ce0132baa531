import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Audit } from "@/lib/core/ledger/audits";
import { shownDiscoveries } from "@/lib/core/plugin-views/shown";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { onlyRow } from "@/lib/platform/db/raw";
import { isAmong, param, statement } from "@/lib/platform/db/statement";
import type { Holdings } from "./rules";
import { discoveries } from "./tables";

// The holdings come back as one row of JSON, since the driver spends more time on each row than on
// its data. A card's copies are those in the vault, on sale and withdrawn into the game. A negative
// balance in the game counts as zero.
const readHoldings = statement({
  takes: { player: param.uuid },
  gives: z.object({ pairs: z.string().nullable() }),
  sql: ({ player }) => sql`
    select json_agg(json_build_array(name, coalesce(mirrored_copies, copies, 0)))::text as pairs
    from ${shownDiscoveries} as found join assets on assets.id = asset_id
    left join (
      select asset_id, sum(greatest(amount, 0)) as copies from balances
      where player = ${player} group by asset_id) as held using (asset_id)
    where player = ${player}`,
});

/** The cards and counts that a player's binder shows. In a mirror, they come from the plugin. */
export async function holdingsOf(db: Db, player: string): Promise<Holdings> {
  const { pairs } = onlyRow(await readHoldings(db, { player }));
  return new Map(JSON.parse(pairs ?? "[]") as [Asset, number][]);
}

const discoveredBy = statement({
  takes: { players: param.uuids },
  gives: z.object({ player: z.string(), assets: z.string() }),
  sql: ({ players }) => sql`
    select player, json_agg(name)::text as assets
    from discoveries join assets on assets.id = asset_id
    where ${isAmong(discoveries.player, players)} group by player`,
});

/** The cards that each player has discovered. Every count is 0, so use this only for progress. */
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

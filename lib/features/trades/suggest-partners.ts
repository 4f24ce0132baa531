import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { catalogWorth } from "@/lib/content/catalog/worth";
import { assetField } from "@/lib/contracts/protocol/fields";
import { holdingsOf } from "@/lib/core/binder/queries";
import { vaultContents } from "@/lib/core/ledger/queries";
import { assetIdsOf } from "@/lib/core/ledger/tables";
import { loadPlayers } from "@/lib/core/players/queries";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { queryRows } from "@/lib/platform/db/raw";

const SUGGESTED = 6;

// These bound the work, however many players there are.
const HOLDERS_PER_CARD = 40;
const CANDIDATES = 60;

/**
 * Finds players who have a spare of a card that this player lacks, and who lack one of this
 * player's spares.
 */
export async function suggestPartners(db: Db, catalog: Catalog, player: string) {
  const [holdings, vault] = await Promise.all([holdingsOf(db, player), vaultContents(db, player)]);
  const cards = [...catalog.cards.values()]
    .filter((card) => !card.secret)
    .map((card) => cardAsset(card.id, false));
  const lacked = cards.filter((asset) => !holdings.has(asset));
  const spares = cards.filter((asset) => (vault.get(asset) ?? 0) > 1);
  if (lacked.length === 0 || spares.length === 0) return [];

  const rows = await queryRows(
    db,
    z.object({ player: z.string(), offers: z.array(assetField), wants: z.array(assetField) }),
    sql`
      with candidate as (
        select holder.player, jsonb_agg(assets.name order by assets.name) as offers
        from assets cross join lateral (
          select player from balances
          where asset_id = assets.id and place = 'vault' and amount > 1 limit ${HOLDERS_PER_CARD}
        ) as holder
        join players on players.uuid = holder.player and not players.frozen and not players.private
        where assets.id in ${assetIdsOf(lacked)}
        group by holder.player order by count(*) desc, holder.player limit ${CANDIDATES}
      )
      select player, offers, jsonb_agg(assets.name order by assets.name) as wants
      from candidate join assets on assets.id in ${assetIdsOf(spares)} and not exists (
        select from discoveries where discoveries.player = candidate.player and asset_id = assets.id)
      group by player, offers
      order by least(jsonb_array_length(offers), count(*)) desc, player limit ${SUGGESTED}`,
  );
  const playerOf = await loadPlayers(
    db,
    rows.map((row) => row.player),
  );
  return rows.map((row) => ({ ...row, player: playerOf(row.player) }));
}

/** Picks one card from each list, as close in worth as possible. */
export function fairestSwap(
  catalog: Catalog,
  { offers, wants }: { offers: Asset[]; wants: Asset[] },
) {
  const oneOfEachWorth = (assets: Asset[]) => [
    ...new Map(assets.map((asset) => [catalogWorth(catalog, asset), asset])),
  ];
  const [best] = oneOfEachWorth(offers)
    .flatMap(([askWorth, ask]) =>
      oneOfEachWorth(wants).map(([giveWorth, give]) => ({
        ask,
        give,
        gap: Math.abs(askWorth - giveWorth),
      })),
    )
    .sort((a, b) => a.gap - b.gap);
  return best
    ? { give: [{ asset: best.give, amount: 1 }], ask: [{ asset: best.ask, amount: 1 }] }
    : {};
}

import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { wishRequest } from "@/lib/contracts/protocol/market";
import { holdingsOf } from "@/lib/core/binder/queries";
import { requireKnown } from "@/lib/core/binder/rules";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { assetIdOf, assetIdsOf, assets } from "@/lib/core/ledger/tables";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { cardAsset, splitCard, type Asset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { queryRows, timeParam } from "@/lib/platform/db/raw";
import { wishes } from "./tables";

const MAX_WISHES = 100;
const ALERTS_PER_LISTING = 500;

/** The least time between two alerts for one wish, so that relisting cannot flood an inbox. */
const QUIET_MS = 10 * MINUTE_MS;

export async function wishlistOf(db: Db, player: string): Promise<Asset[]> {
  const rows = await db
    .select({ asset: assets.name })
    .from(wishes)
    .innerJoin(assets, eq(assets.id, wishes.assetId))
    .where(eq(wishes.player, player))
    .orderBy(assets.name);
  return rows.map((row) => row.asset);
}

export const setWish = playerCommand({
  name: "wish",
  input: wishRequest,
  async run({ tx, catalog, player }, { asset, wished }) {
    await lockPlayers(tx, [player]);
    if (wished) {
      requireKnown(catalog, await holdingsOf(tx, player), asset);
      await tx
        .insert(wishes)
        .values({ player, assetId: assetIdOf(asset) })
        .onConflictDoNothing();
    } else {
      await tx
        .delete(wishes)
        .where(and(eq(wishes.player, player), eq(wishes.assetId, assetIdOf(asset))));
    }
    const wishlist = await wishlistOf(tx, player);
    if (wishlist.length > MAX_WISHES)
      throw new Refusal("too_many_wishes", `A wishlist holds ${MAX_WISHES} items.`);
    return { assets: wishlist };
  },
});

/**
 * Picks the players to alert about a listing, and records that they were alerted. Those who have
 * gone longest without an alert come first. A holo also matches a wish for its plain card.
 */
export async function claimWishers(
  { tx, now, player }: PlayerTurn,
  listed: Asset,
): Promise<string[]> {
  const card = splitCard(listed);
  const answered = card ? [listed, cardAsset(card.cardId, false)] : [listed];
  const rows = await queryRows(
    tx,
    z.object({ player: z.string() }),
    sql`
      update wishes set alerted_at = ${timeParam(now)} where (player, asset_id) in (
        select player, asset_id from wishes
        where asset_id in ${assetIdsOf(answered)} and player <> ${player}
          and (alerted_at is null or alerted_at <= ${timeParam(addMs(now, -QUIET_MS))})
        order by alerted_at nulls first limit ${ALERTS_PER_LISTING} for update skip locked)
      returning player`,
  );
  return distinct(rows.map((row) => row.player));
}

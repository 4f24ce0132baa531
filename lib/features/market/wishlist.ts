import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { currenciesOf, requireAsset, type Catalog } from "@/lib/content/catalog/catalog";
import { isWithheld } from "@/lib/content/catalog/event-states";
import { wishRequest } from "@/lib/contracts/protocol/market";
import { holdingsOf } from "@/lib/core/binder/queries";
import { requireKnown } from "@/lib/core/binder/rules";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { assetIdOf, assetIdsOf, assets } from "@/lib/core/ledger/tables";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { cardAsset, splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { queryRows, timeParam } from "@/lib/platform/db/raw";
import { wishes } from "./tables";

const MAX_WISHES = 100;
const ALERTS_PER_LISTING = 500;

/** The least time between two alerts for one wish, so that relisting cannot flood an inbox. */
const QUIET_MS = 10 * MINUTE_MS;

/** The highest price of one copy at which a wish gives an alert. */
export interface Ceiling {
  price: number;
  currency: Currency;
}

export interface Wish {
  asset: Asset;
  ceiling: Ceiling | null;
}

/**
 * A ceiling in a currency that is turned off is kept, but counts as none. A wish for an item of a
 * postponed event is kept too, and returns with the event.
 */
export async function wishlistOf(db: Db, catalog: Catalog, player: string): Promise<Wish[]> {
  const rows = await db
    .select({ asset: assets.name, price: wishes.ceiling, currency: wishes.currency })
    .from(wishes)
    .innerJoin(assets, eq(assets.id, wishes.assetId))
    .where(eq(wishes.player, player))
    .orderBy(assets.name);
  return rows
    .filter(({ asset }) => !isWithheld(catalog, asset))
    .map(({ asset, price, currency }) => ({
      asset,
      ceiling:
        price && currency && currenciesOf(catalog).includes(currency) ? { price, currency } : null,
    }));
}

/** A wishlist as the API gives it. */
export function wishlistAnswer(wishlist: readonly Wish[]) {
  const ceilings = wishlist.flatMap(({ asset, ceiling }) =>
    ceiling ? [{ asset, ...ceiling }] : [],
  );
  return { assets: wishlist.map(({ asset }) => asset), ...(ceilings.length > 0 && { ceilings }) };
}

export const setWish = playerCommand({
  name: "wish",
  input: wishRequest,
  async run({ tx, catalog, player }, { asset, wished, ceiling }) {
    await lockPlayers(tx, [player]);
    const thisWish = and(eq(wishes.player, player), eq(wishes.assetId, assetIdOf(asset)));
    if (wished) {
      requireKnown(catalog, await holdingsOf(tx, player), asset);
      await tx
        .insert(wishes)
        .values({ player, assetId: assetIdOf(asset) })
        .onConflictDoNothing();
      if (ceiling) {
        requireAsset(catalog, ceiling.currency);
        requirePrice(ceiling.price, ceiling.currency);
      }
      if (ceiling !== undefined) {
        const stored = { ceiling: ceiling?.price ?? null, currency: ceiling?.currency ?? null };
        await tx.update(wishes).set(stored).where(thisWish);
      }
    } else {
      await tx.delete(wishes).where(thisWish);
    }
    const wishlist = await wishlistOf(tx, catalog, player);
    if (wishlist.length > MAX_WISHES)
      throw new Refusal("too_many_wishes", `A wishlist holds ${MAX_WISHES} items.`);
    return wishlistAnswer(wishlist);
  },
});

/**
 * Picks the players to alert about something that the turn's player puts on sale, and records that
 * they were alerted. The caller sends the notices. Those who have gone longest without an alert
 * come first. A holo also matches a wish for its plain card. A wish with a ceiling matches only in
 * the ceiling's currency.
 */
export async function claimWishers(
  { tx, catalog, now, player }: PlayerTurn,
  { asset, unitPrice, currency }: { asset: Asset; unitPrice: number; currency: Currency },
): Promise<string[]> {
  const card = splitCard(asset);
  const answered = card ? [asset, cardAsset(card.cardId, false)] : [asset];
  const rows = await queryRows(
    tx,
    z.object({ player: z.string() }),
    sql`
      update wishes set alerted_at = ${timeParam(now)} where (player, asset_id) in (
        select player, asset_id from wishes
        where asset_id in ${assetIdsOf(answered)} and player <> ${player}
          and (ceiling is null or currency not in ${currenciesOf(catalog)}
            or (currency = ${currency} and ceiling >= ${Math.ceil(unitPrice)}))
          and (alerted_at is null or alerted_at <= ${timeParam(addMs(now, -QUIET_MS))})
        order by alerted_at nulls first limit ${ALERTS_PER_LISTING} for update skip locked)
      returning player`,
  );
  return distinct(rows.map((row) => row.player));
}

import { eq, getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import { requireAsset, type Catalog } from "@/lib/content/catalog/catalog";
import type { PlayerTurn, Turn } from "@/lib/core/ledger/command";
import { assetIdOf, assets } from "@/lib/core/ledger/tables";
import { moduleOfAsset } from "@/lib/core/module-api/switches";
import { requireTradable } from "@/lib/core/module-api/tradable";
import { lockDealers } from "@/lib/core/players/lock-players";
import type { Asset, Currency } from "@/lib/platform/base/asset";
import { marketOf } from "@/lib/platform/base/markets";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { spendAllowance } from "@/lib/platform/db/rate-limit";
import { epochMs, int8 } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";
import { orders, type OfferState } from "./tables";

// What listings and buy orders have in common. An offer only changes under its player's lock.

export interface Terms {
  asset: Asset;
  amount: number;
  price: number;
  currency: Currency;
}

export const offerClosed = () =>
  new Refusal("offer_closed", "This offer has been taken, cancelled or has expired.");

export function noSuchOffer(): never {
  throw new Refusal("not_found", "There is no such offer.");
}

export const storedListing = z.object({
  id: int8,
  player: z.string(),
  state: z.custom<OfferState>(),
  expiresAt: int8.transform((ms) => new Date(ms)),
  asset: z.custom<Asset>(),
  amount: z.number(),
  price: int8,
  currency: z.custom<Currency>(),
  tax: int8,
  divisible: z.boolean(),
  sold: z.number(),
  taxPercent: z.number(),
});

export type StoredListing = z.output<typeof storedListing>;

/** Reads rows for `storedListing`. */
export const selectListings = sql`
  select id, player, state, ${epochMs(sql`expires_at`)} as "expiresAt", amount, price, currency, tax,
    divisible, sold, tax_percent as "taxPercent",
    (select name from assets where assets.id = asset_id) as asset
  from listings`;

const listingById = statement({
  takes: { id: param.bigint },
  gives: storedListing,
  sql: ({ id }) => sql`${selectListings} where id = ${id}`,
});

export async function findListing({ tx }: { tx: Db }, id: number) {
  const [listing] = await listingById(tx, { id });
  return listing ?? noSuchOffer();
}

export async function findOrder({ tx }: { tx: Db }, id: number) {
  const [order] = await tx
    .select({ ...getTableColumns(orders), asset: assets.name })
    .from(orders)
    .innerJoin(assets, eq(assets.id, orders.assetId))
    .where(eq(orders.id, id));
  return order ?? noSuchOffer();
}

/**
 * Counts one transaction against the player's market rate limit. The count is part of the command's
 * transaction, so refusals and replays cost the player nothing.
 */
export async function countTransaction({ tx, now, catalog, player }: PlayerTurn): Promise<void> {
  const max = catalog.settings.market.transactions_per_minute;
  await spendAllowance(
    { db: tx, now: () => now },
    { name: "market", max, windowMs: MINUTE_MS },
    player,
  );
}

/** Checks a new offer's terms. */
export async function requireOfferable(turn: Turn, { asset, price, currency }: Terms) {
  await requireTradable(turn, asset);
  requireAsset(turn.catalog, currency);
  requirePrice(price, currency);
}

/** How long a listing of this item lasts. */
export const listingHours = async (db: Db, catalog: Catalog, asset: Asset): Promise<number> =>
  (await moduleOfAsset(asset)?.marketRules?.listingHours?.(db)) ??
  catalog.settings.market.duration_hours;

/** The currency in which an item's prices are shown first. */
export const usualCurrency = async (db: Db, catalog: Catalog, asset: Asset): Promise<Currency> =>
  (await moduleOfAsset(asset)?.marketRules?.usualCurrency?.(db, catalog)) ?? "dust";

/** Locks a new offer's player, counts the transaction, and returns the row to insert. */
export async function prepareOffer(turn: PlayerTurn, { asset, ...terms }: Terms, hours: number) {
  const { tx, now, player } = turn;
  await lockDealers(tx, player);
  await countTransaction(turn);
  const expiresAt = addMs(now, hours * HOUR_MS);
  const item = { assetId: assetIdOf(asset), market: marketOf(asset) };
  return { ...terms, ...item, player, createdAt: now, expiresAt };
}

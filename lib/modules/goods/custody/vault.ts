import { and, asc, eq, gt, inArray, sql } from "drizzle-orm";
import type { Asset } from "@/module-kit/shared";
import { assets, balances, type Db } from "@/module-kit/site";
import { goodsSettings } from "../settings";
import { goodsItems } from "../tables";

const { group, material, maxStack, dataVersion, category, searchText, look } = goodsItems;

/** The goods in a player's vault, with what a page shows of each. */
export const goodsInVault = (db: Db, player: string) =>
  db
    .select({
      ...{ asset: assets.name, amount: balances.amount },
      ...{ group, material, maxStack, dataVersion, category, searchText, look },
    })
    .from(balances)
    .innerJoin(goodsItems, eq(goodsItems.assetId, balances.assetId))
    .innerJoin(assets, eq(assets.id, balances.assetId))
    .where(and(eq(balances.player, player), eq(balances.place, "vault"), gt(balances.amount, 0)))
    .orderBy(asc(material), asc(assets.id));

export type VaultGoods = Awaited<ReturnType<typeof goodsInVault>>[number];

/** How many copies of each item a player owns. Escrow counts, or listing would make room. */
export function goodsOwned(db: Db, player: string) {
  return db
    .select({ asset: assets.name, amount: sql`sum(${balances.amount})`.mapWith(Number), maxStack })
    .from(balances)
    .innerJoin(goodsItems, eq(goodsItems.assetId, balances.assetId))
    .innerJoin(assets, eq(assets.id, balances.assetId))
    .where(
      and(
        eq(balances.player, player),
        inArray(balances.place, ["vault", "escrow"]),
        gt(balances.amount, 0),
      ),
    )
    .groupBy(assets.name, maxStack);
}

export interface Owned {
  asset: Asset;
  amount: number;
  maxStack: number;
}

export const slotsFilledBy = (owned: readonly Owned[]): number =>
  owned.reduce((slots, one) => slots + Math.ceil(one.amount / one.maxStack), 0);

/** In inventory slots. `used` can pass `limit`, since only a deposit is ever refused for room. */
export const vaultRoom = async (db: Db, player: string) => ({
  used: slotsFilledBy(await goodsOwned(db, player)),
  limit: (await goodsSettings(db)).vault_slots,
});

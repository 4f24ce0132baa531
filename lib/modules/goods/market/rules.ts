import { eq, inArray } from "drizzle-orm";
import { itemFacts } from "@/module-kit/items";
import type { Asset } from "@/module-kit/shared";
import { assetIdsOf, assets, type Db, type MarketRules } from "@/module-kit/site";
import { findBanned } from "../bans";
import { assetsOwed } from "../custody/owed";
import { goodsSettings, saleCurrency } from "../settings";
import { goodsItems } from "../tables";
import { findMaterial, groupsInUse, splitName } from "./materials";
import { registerMaterial } from "./ordering";

/** The goods that are of a banned material, or that hold one. */
async function bannedAmong(db: Db, wanted: readonly Asset[]): Promise<Asset[]> {
  const settings = await goodsSettings(db);
  const rows = await db
    .select({ asset: assets.name, materials: goodsItems.materials })
    .from(goodsItems)
    .innerJoin(assets, eq(assets.id, goodsItems.assetId))
    .where(inArray(goodsItems.assetId, assetIdsOf(wanted)));
  const stored = new Map(rows.map(({ asset, materials }) => [asset, materials]));
  return wanted.filter((asset) =>
    findBanned(settings, stored.get(asset) ?? [splitName(asset).material]),
  );
}

export const MARKET_RULES: MarketRules = {
  listingHours: async (db) => (await goodsSettings(db)).listing_hours,
  usualCurrency: async (db, catalog) => saleCurrency(await goodsSettings(db), catalog),
  usualAmount: (asset) => itemFacts(splitName(asset).material)?.maxStack ?? 1,
  canOrderNew: async (db, asset) => Boolean(await findMaterial(asset, await groupsInUse(db))),
  registerOrdered: registerMaterial,
  barred: bannedAmong,
  withheld: assetsOwed,
};

import { eq, inArray } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { distinct, type Asset } from "@/module-kit/shared";
import { assetIdsOf, assets, type Db } from "@/module-kit/site";
import { DEFAULT_GROUP } from "../limits";
import { searchColumnsOf } from "../search-columns";
import type { StackLook } from "../stack/look";
import { goodsItems } from "../tables";
import { findMaterial, groupsInUse } from "./materials";

export interface ShownItem {
  look: StackLook;
  group: string;
  searchText: string;
}

/** An asset's name holds the hash of its item, so what is kept here can never be out of date. */
const kept = new LRUCache<Asset, ShownItem>({
  maxSize: 8_000_000,
  sizeCalculation: (item) => JSON.stringify(item).length,
});

async function readStored(db: Db, wanted: readonly Asset[]): Promise<[Asset, ShownItem][]> {
  if (wanted.length === 0) return [];
  const { look, group, searchText } = goodsItems;
  const rows = await db
    .select({ asset: assets.name, item: { look, group, searchText } })
    .from(goodsItems)
    .innerJoin(assets, eq(assets.id, goodsItems.assetId))
    .where(inArray(goodsItems.assetId, assetIdsOf(wanted)));
  return rows.map(({ asset, item }) => [asset, item]);
}

async function readMaterials(db: Db, wanted: readonly Asset[]): Promise<[Asset, ShownItem][]> {
  const groups = wanted.length > 0 ? [DEFAULT_GROUP, ...(await groupsInUse(db))] : [];
  const items: [Asset, ShownItem][] = [];
  for (const asset of wanted) {
    const { stack, group } = (await findMaterial(asset, groups)) ?? {};
    if (stack && group)
      items.push([
        asset,
        { look: stack.look, group, searchText: searchColumnsOf(stack.look).searchText },
      ]);
  }
  return items;
}

/** What pages show of these goods, including the materials that nobody has deposited yet. */
export async function loadShownItems(db: Db, wanted: readonly Asset[]) {
  const found = new Map<Asset, ShownItem>();
  for (const asset of wanted) {
    const item = kept.get(asset);
    if (item) found.set(asset, item);
  }
  for (const read of [readStored, readMaterials]) {
    const missing = distinct(wanted).filter((asset) => !found.has(asset));
    for (const [asset, item] of await read(db, missing)) {
      found.set(asset, item);
      kept.set(asset, item);
    }
  }
  return found;
}

export const loadLooks = async (db: Db, wanted: readonly Asset[]): Promise<Map<Asset, StackLook>> =>
  new Map([...(await loadShownItems(db, wanted))].map(([asset, { look }]) => [asset, look]));

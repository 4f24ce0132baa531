import { eq, getTableColumns, inArray, sql } from "drizzle-orm";
import { itemFacts } from "@/module-kit/items";
import type { Asset } from "@/module-kit/shared";
import { assetIdOf, assets, registerAssets, type Db, type Tx } from "@/module-kit/site";
import { searchColumnsOf } from "./search-columns";
import { assetOf, type ItemStack } from "./stack";
import { MAX_COUNT } from "./stack/saved-form";
import { goodsItems } from "./tables";

/** The most copies that one slot is sure to hold. */
export function maxStackOf({ look, material, count }: ItemStack): number {
  const stated = look.maxStack ?? itemFacts(material)?.maxStack ?? count;
  // The game accepts no limit outside this range, but a plugin can send one.
  return Math.min(Math.max(stated, 1), MAX_COUNT);
}

/** The stored items with their bytes, by asset. */
export async function loadItems(db: Db, wanted: readonly Asset[]) {
  const rows = await db
    .select({ ...getTableColumns(goodsItems), asset: assets.name })
    .from(goodsItems)
    .innerJoin(assets, eq(assets.id, goodsItems.assetId))
    .where(inArray(assets.name, [...wanted]));
  return new Map(rows.map((row) => [row.asset, row]));
}

export async function findItem(db: Db, asset: Asset) {
  const { dataVersion, newestVersion, maxStack } = goodsItems;
  const [row] = await db
    .select({ dataVersion, newestVersion, maxStack })
    .from(goodsItems)
    .where(eq(goodsItems.assetId, assetIdOf(asset)));
  return row;
}

/**
 * Makes sure that a stack's item has an asset in this group, and returns it. `dataVersion` is that
 * of the deposit, or null for an item that is only being ordered.
 */
export async function registerItem(
  tx: Tx,
  stack: ItemStack,
  group: string,
  dataVersion: number | null,
): Promise<Asset> {
  const asset = assetOf(stack, group);
  const maxStack = maxStackOf(stack);
  const known = await findItem(tx, asset);
  const addsVersion =
    dataVersion !== null &&
    (dataVersion < (known?.dataVersion ?? Infinity) || dataVersion > (known?.newestVersion ?? 0));
  // Everyone deposits wheat, so its row is not written, and so not locked, unless it must change.
  if (known && !addsVersion && maxStack <= known.maxStack) return asset;

  const { identity, bytes: nbt, material, materials } = stack;
  const look = { ...stack.look, count: 1 };
  await registerAssets(tx, [asset]);
  await tx
    .insert(goodsItems)
    .values({
      ...{ assetId: assetIdOf(asset), group, identity, nbt, material, materials, look, maxStack },
      ...{ dataVersion, newestVersion: dataVersion },
      ...searchColumnsOf(look),
    })
    .onConflictDoUpdate({
      target: goodsItems.assetId,
      set: {
        dataVersion: sql`least(${goodsItems.dataVersion}, excluded.data_version)`,
        newestVersion: sql`greatest(${goodsItems.newestVersion}, excluded.newest_version)`,
        maxStack: sql`greatest(${goodsItems.maxStack}, excluded.max_stack)`,
      },
    });
  return asset;
}

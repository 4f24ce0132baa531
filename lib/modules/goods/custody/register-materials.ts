import { and, eq, inArray, lte } from "drizzle-orm";
import { distinct, type Asset } from "@/module-kit/shared";
import { assets, type Tx } from "@/module-kit/site";
import { registerItem } from "../items";
import { DEFAULT_GROUP } from "../limits";
import { assetOf, plainStack } from "../stack";
import { readId } from "../stack/ids";
import { DATA_VERSIONS } from "../stack/versions";
import { goodsItems } from "../tables";
import { findServerRow } from "./servers";

/**
 * Gives each of these ids the asset of its plain material, as if it had been deposited on this server.
 * A server that has not told its version yet is taken for the oldest, since the game upgrades a stack
 * as it loads it. It makes two queries, unless a material is new.
 */
export async function registerMaterials(tx: Tx, server: number | null, ids: readonly string[]) {
  const row = server === null ? undefined : await findServerRow(tx, server);
  const group = row?.group ?? DEFAULT_GROUP;
  const version = row?.dataVersion ?? DATA_VERSIONS.components;
  // Sorted, so that two transactions lock the rows of new materials in the same order.
  const items = distinct(ids)
    .filter((id) => (readId(id) ?? "air") !== "air")
    .sort();
  const stacks = await Promise.all(items.map(async (id) => ({ id, ...(await plainStack(id)) })));
  const assetsById = new Map<string, Asset>(stacks.map((one) => [one.id, assetOf(one, group)]));
  const loadable = await tx
    .select({ asset: assets.name })
    .from(goodsItems)
    .innerJoin(assets, eq(assets.id, goodsItems.assetId))
    .where(
      and(inArray(assets.name, [...assetsById.values()]), lte(goodsItems.dataVersion, version)),
    );
  for (const stack of stacks)
    if (!loadable.some(({ asset }) => asset === assetsById.get(stack.id)))
      await registerItem(tx, stack, group, version);
  return assetsById;
}

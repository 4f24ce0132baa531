import { eq, isNull, sql } from "drizzle-orm";
import { VANILLA_ITEMS } from "@/module-kit/items";
import type { Asset } from "@/module-kit/shared";
import { gameServers, type Db } from "@/module-kit/site";
import { DEFAULT_GROUP } from "../limits";
import { assetOf, plainStack } from "../stack";
import { goodsServers } from "../tables";

/** The materials that can be ordered before anyone has deposited them. */
export const ORDERABLE: ReadonlySet<string> = new Set(VANILLA_ITEMS.filter((id) => id !== "air"));

/** The groups that have a server, in the order of their names. A new site has the default one. */
export async function groupsInUse(db: Db): Promise<string[]> {
  const rows = await db
    .selectDistinct({ group: sql<string | null>`${goodsServers.group}` })
    .from(gameServers)
    .leftJoin(goodsServers, eq(goodsServers.serverId, gameServers.id))
    .where(isNull(gameServers.removedAt));
  const groups = new Set(rows.map(({ group }) => group ?? DEFAULT_GROUP));
  return groups.size > 0 ? [...groups].sort() : [DEFAULT_GROUP];
}

/** The asset of a material with no components, whether or not anyone has deposited it. */
export const materialAsset = async (material: string, group: string): Promise<Asset> =>
  assetOf(await plainStack(material), group);

/** Splits an asset's name at its first hyphen. What follows is a hash, or the name of a group. */
export function splitName(asset: Asset): { material: string; suffix: string | undefined } {
  const [, material = "", suffix] = /^goods:([^-]*)(?:-(.*))?$/.exec(asset) ?? [];
  return { material, suffix };
}

/** The material and the group of an asset that is a plain material in one of these groups. */
export async function findMaterial(asset: Asset, groups: readonly string[]) {
  const { material } = splitName(asset);
  if (!ORDERABLE.has(material)) return undefined;
  const stack = await plainStack(material);
  const group = groups.find((one) => assetOf(stack, one) === asset);
  return group ? { stack, group } : undefined;
}

import { itemName } from "@/module-kit/items";
import { nearestNames, Refusal, type Asset } from "@/module-kit/shared";
import type { Turn } from "@/module-kit/site";
import { findBanned } from "../bans";
import type { GoodsSettings } from "../file";
import { registerItem } from "../items";
import { DEFAULT_GROUP } from "../limits";
import { goodsSettings } from "../settings";
import { plainStack } from "../stack";
import { findMaterial, groupsInUse, ORDERABLE, splitName } from "./materials";

/** The materials that may be meant, by their id or by their name in either language. */
function materialsLike(typed: string, settings: GoodsSettings): string[] {
  const byName = new Map<string, string>();
  for (const id of ORDERABLE)
    if (!findBanned(settings, [id]))
      for (const name of [itemName(id, "fr"), itemName(id, "en"), id]) byName.set(name, id);
  const nearest = nearestNames(typed, [...byName.keys()]);
  return [...new Set(nearest.flatMap((name) => byName.get(name) ?? []))];
}

const didYouMean = (ids: readonly string[]) =>
  ids.length > 0 ? ` Did you mean ${ids.map((id) => `"goods:${id}"`).join(" or ")}?` : "";

/**
 * Registers the material that an order names, and returns its asset. `goods:wheat` is in the default
 * group, and `goods:wheat-skyblock` is a way to write the asset of wheat in the group "skyblock".
 */
export async function registerMaterial({ tx }: Turn, asset: Asset): Promise<Asset> {
  const { material, suffix = DEFAULT_GROUP } = splitName(asset);
  const settings = await goodsSettings(tx);
  if (!ORDERABLE.has(material)) {
    const hint = didYouMean(materialsLike(material, settings));
    throw new Refusal(
      "unknown_asset",
      `"${material}" is not a material that can be ordered.${hint}`,
    );
  }
  if (findBanned(settings, [material])) {
    const hint = didYouMean(materialsLike(material, settings));
    throw new Refusal("not_tradable", `"${material}" is banned here.${hint}`);
  }
  const groups = await groupsInUse(tx);
  const group = groups.includes(suffix) ? suffix : (await findMaterial(asset, groups))?.group;
  if (!group) {
    const hint = didYouMean(groups.map((one) => `${material}-${one}`));
    throw new Refusal("unknown_asset", `"${asset}" is in none of the servers' groups.${hint}`);
  }
  return registerItem(tx, await plainStack(material), group, null);
}

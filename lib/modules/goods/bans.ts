import { VANILLA_ITEM_TAGS } from "@/module-kit/site";
import { bannedId, type GoodsSettings } from "./file";

const known = new WeakMap<GoodsSettings, ReadonlySet<string>>();

function materialsMeant(written: string): readonly string[] {
  const id = bannedId(written);
  return id.startsWith("#") ? (VANILLA_ITEM_TAGS.membersOf(id.slice(1)) ?? []) : [id];
}

/** Every material that goods.yml bans, with its tags spelled out. */
export function bannedMaterials(settings: GoodsSettings): ReadonlySet<string> {
  const banned = known.get(settings) ?? new Set(settings.banned.flatMap(materialsMeant));
  known.set(settings, banned);
  return banned;
}

/** The first of these materials that goods.yml bans. They have no "minecraft:" prefix. */
export const findBanned = (settings: GoodsSettings, materials: readonly string[]) =>
  materials.find((material) => bannedMaterials(settings).has(material));

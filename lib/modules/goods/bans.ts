import { VANILLA_ITEM_TAGS } from "@/module-kit/site";
import type { GoodsSettings } from "./file";

const known = new WeakMap<GoodsSettings, ReadonlySet<string>>();

function materialsMeant(written: string): readonly string[] {
  const id = written.trim().toLowerCase().replace("minecraft:", "");
  return id.startsWith("#") ? (VANILLA_ITEM_TAGS.membersOf(id.slice(1)) ?? []) : [id];
}

/** The first of these materials that goods.yml bans. They have no "minecraft:" prefix. */
export function findBanned(settings: GoodsSettings, materials: readonly string[]) {
  const banned = known.get(settings) ?? new Set(settings.banned.flatMap(materialsMeant));
  known.set(settings, banned);
  return materials.find((material) => banned.has(material));
}

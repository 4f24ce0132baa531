import { bareName, isKnownBlock } from "../blocks/families";
import { FISH_CAUGHT, fullId } from "./ids";
import { BLOCK_DROPS, CROP_DROPS, FISH, MOB_DROPS } from "./table";

/** Work that the game counts, and that makes an item fall. */
export interface Source {
  statistic: "mined" | "killed" | "custom";
  id: string;
  /** Its largest drop. */
  most: number;
  /** A crop is a source even though a player planted it. */
  isCrop: boolean;
}

const NEED_SILK_TOUCH = new Set(Object.values(BLOCK_DROPS).flatMap(Object.keys));

const listed = (drops: typeof CROP_DROPS, item: string, statistic: Source["statistic"]) =>
  Object.entries(Object.hasOwn(drops, item) ? (drops[item] ?? {}) : {}).map(
    ([id, most]): Source => ({ statistic, id: fullId(id), most, isCrop: drops === CROP_DROPS }),
  );

/**
 * Where an item comes from. Any other block is taken to drop itself, and so is a mod's. An item with
 * no source, such as an egg, leaves no trace in the statistics: only a plugin can report it.
 */
export function sourcesOf(written: string): Source[] {
  const id = fullId(written);
  const item = bareName(id);
  const crops = listed(CROP_DROPS, item, "mined");
  if (crops.length > 0) return crops;
  const sources = [...listed(BLOCK_DROPS, item, "mined"), ...listed(MOB_DROPS, item, "killed")];
  if (FISH.includes(item))
    sources.push({ statistic: "custom", id: FISH_CAUGHT, most: 1, isCrop: false });
  if ((isKnownBlock(item) || item.includes(":")) && !NEED_SILK_TOUCH.has(item))
    sources.push({ statistic: "mined", id, most: 1, isCrop: false });
  return sources;
}

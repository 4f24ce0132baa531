import { distinct } from "@/module-kit/shared";
import { bareName, KNOWN_BLOCKS } from "../blocks/families";
import { itemOf } from "../blocks/item-of";
import { fullId } from "./ids";
import { sourcesOf } from "./sources";

const SEEDS = new Map([
  ["wheat", "wheat_seeds"],
  ["beetroots", "beetroot_seeds"],
]);

const seedOrItemOf = (block: string) => fullId(SEEDS.get(block) ?? itemOf(block));

const SOILS = ["dirt", "grass_block", "coarse_dirt", "rooted_dirt", "podzol", "mycelium"];
const FROM_SOIL = ["dirt", "grass_block", "podzol", "mycelium", "farmland", "dirt_path", "mud"];

const freshCopper = (block: string) =>
  block.replace(/^(waxed_)?(exposed_|weathered_|oxidized_)?/, "").replace("copper_block", "copper");

/** The blocks that turn into this one where they stand, by a tool, by water or with time. */
function earlierForms(block: string): string[] {
  if (FROM_SOIL.includes(block)) return SOILS;
  if (block.startsWith("stripped_")) return [block.replace("stripped_", "")];
  if (block.endsWith("_concrete")) return [`${block}_powder`];
  if (block.endsWith("_nylium")) return ["netherrack"];
  if (block === "netherrack") return ["crimson_nylium", "warped_nylium"];
  if (block === "carved_pumpkin") return ["pumpkin"];
  if (!block.includes("copper")) return [];
  return KNOWN_BLOCKS.filter((other) => freshCopper(other) === freshCopper(block));
}

/** The items whose use may have put this block in the world. */
export function placersOf(written: string): string[] {
  const block = bareName(fullId(written));
  return distinct([block, ...earlierForms(block)].map(seedOrItemOf));
}

const PLACEABLE = new Set(KNOWN_BLOCKS.map(seedOrItemOf));

/**
 * The items that can be placed and then broken to pick up `item`, and how many of it each gives at
 * best. Food that cannot be planted is not among them, so eating it costs nothing.
 */
export function givenBackBy(item: string): Map<string, number> {
  const id = fullId(item);
  const most = new Map(PLACEABLE.has(id) ? [[id, 1]] : []);
  for (const source of sourcesOf(id)) {
    if (source.statistic !== "mined" || source.isCrop) continue;
    for (const placer of placersOf(source.id))
      most.set(placer, Math.max(most.get(placer) ?? 0, source.most));
  }
  return most;
}

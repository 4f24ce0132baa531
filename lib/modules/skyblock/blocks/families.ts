// Which blocks belong together. The editor loads this file, but a player's page must not.
import table from "./families.json";

const KNOWN = new Set(table.blocks.split(" "));
const MEMBERS = new Map(
  Object.entries(table.tags).map(([tag, ids]) => [tag, new Set(ids.split(" "))]),
);

/** The game's blocks, without `minecraft:`. */
export const KNOWN_BLOCKS = [...KNOWN];
export const BLOCK_TAGS = [...MEMBERS.keys()].sort();

/** A mod's block keeps its namespace. */
export const bareName = (name: string): string => name.replace(/^minecraft:/, "");

/** Blocks that the game has renamed. The table has their new names. */
const RENAMED = new Map([
  ["chain", "iron_chain"],
  ["grass", "short_grass"],
]);

/** The name under which the table has a block, or would have it. */
export const tableName = (name: string): string => RENAMED.get(bareName(name)) ?? bareName(name);

export const isKnownBlock = (name: string): boolean => KNOWN.has(tableName(name));

/** The last words of an unknown block's name, and a block of the game that is shaped like it. */
const LIKENESSES = Object.entries({
  wall_hanging_sign: "oak_wall_hanging_sign",
  hanging_sign: "oak_hanging_sign",
  wall_sign: "oak_wall_sign",
  sign: "oak_sign",
  fence_gate: "oak_fence_gate",
  pressure_plate: "oak_pressure_plate",
  button: "oak_button",
  trapdoor: "oak_trapdoor",
  door: "oak_door",
  fence: "oak_fence",
  shelf: "oak_shelf",
  log: "oak_log",
  wood: "oak_wood",
  planks: "oak_planks",
  leaves: "oak_leaves",
  sapling: "oak_sapling",
  slab: "stone_slab",
  stairs: "stone_stairs",
  wall: "cobblestone_wall",
  carpet: "white_carpet",
  wool: "white_wool",
  bed: "white_bed",
  banner: "white_banner",
  candle: "candle",
  pane: "glass_pane",
  glass: "glass",
  bars: "iron_bars",
  chain: "iron_chain",
  lantern: "lantern",
  torch: "torch",
  rail: "rail",
  ladder: "ladder",
  chest: "chest",
  head: "player_head",
  flower: "poppy",
  crop: "wheat",
  mushroom: "brown_mushroom",
  vine: "vine",
  vines: "vine",
  grass: "short_grass",
  fern: "fern",
  bush: "bush",
  shrub: "bush",
  water: "water",
  air: "air",
});

/**
 * A block of the table that can stand in for any block: itself if the table has it, or else one that
 * its last words suggest. Undefined for a plain cube of which nothing is known.
 */
export function likenessOf(name: string): string | undefined {
  if (isKnownBlock(name)) return tableName(name);
  const words = `_${name.split(/[:/]/).at(-1)}`;
  if (words.startsWith("_potted_")) return "flower_pot";
  return LIKENESSES.find(([ending]) => words.endsWith(`_${ending}`))?.[1];
}

/** `tag` has no `#`. An unknown block is in the tags of its likeness, except those of one tree. */
export function hasTag(name: string, tag: string): boolean {
  if (tag === "oak_logs" && !isKnownBlock(name)) return false;
  return MEMBERS.get(tag)?.has(likenessOf(name) ?? "") ?? false;
}

/** How many of the game's blocks a tag holds. It is 0 for a tag that does not exist. */
export const tagSize = (tag: string): number => MEMBERS.get(tag)?.size ?? 0;

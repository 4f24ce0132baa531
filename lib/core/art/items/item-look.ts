import type { Shape } from "./shapes";

const [WOOD, LEAF, BONE, STEEL] = ["#96642f", "#4f9e45", "#f0e6cf", "#c3cad4"];

/** The first rule with a word that appears in the id gives the item's shape and second colour. */
const SHAPE_RULES: [words: string, shape: Shape, second?: string][] = [
  ["water_bucket", "bucket", "#4b8df0"],
  ["lava_bucket", "bucket", "#ff7a1f"],
  ["milk_bucket", "bucket", "#ffffff"],
  ["bucket", "bucket", "#59606b"],
  ["bricks brick bookshelf", "bricks", "#d9c7a8"],
  ["table", "table", STEEL],
  ["furnace smoker", "oven", "#ff7a1f"],
  ["tnt", "bundle", "#3d3530"],
  ["flint shard", "shard"],
  ["cactus", "cactus", "#f29b9b"],
  ["chest barrel shulker", "crate", "#3d3530"],
  ["block ore wool planks glass obsidian netherrack stone$", "cube"],
  ["log logs stem wood", "log", "#d9b577"],
  ["sword", "sword", WOOD],
  ["pickaxe hoe shovel", "pickaxe", WOOD],
  ["axe", "axe", WOOD],
  ["helmet", "helmet", "#d9483b"],
  ["boots", "boots", BONE],
  ["shield chestplate", "shield", STEEL],
  ["bow crossbow", "bow", "#d9483b"],
  ["arrow trident", "arrow", "#d9483b"],
  ["fishing_rod", "line", STEEL],
  ["rod bone stick", "rod"],
  ["ingot", "ingot"],
  ["diamond emerald quartz star crystals", "gem"],
  ["dust redstone powder gunpowder sand gravel sugar$ dye seeds", "pile"],
  ["pearl eye cream slime snowball", "orb"],
  ["egg sac", "egg"],
  ["compass clock", "dial", "#d9483b"],
  ["apple pumpkin melon berries", "fruit", LEAF],
  ["carrot beetroot", "root", LEAF],
  ["bread potato", "loaf", BONE],
  ["porkchop beef chicken mutton flesh", "meat", BONE],
  ["cake pie", "cake", "#d9483b"],
  ["fishes fish cod salmon", "fish", "#1d2430"],
  ["poppy dandelion tulip flowers orchid rose", "flower", LEAF],
  ["mushroom fungus", "mushroom", BONE],
  ["saplings sapling leaves", "sprout", WOOD],
  ["wheat cane bamboo kelp", "stalks", WOOD],
  ["feather", "feather", "#8b8f99"],
  ["leather hide saddle", "hide"],
  ["string lead", "spool", WOOD],
  ["book paper map", "book", "#f5c04a"],
  ["bed beds", "bed", WOOD],
  ["boat boats raft", "boat", "#5f3d1d"],
  ["torch candle", "torch", WOOD],
  ["lantern", "lantern", "#59606b"],
];

const COLOR_RULES: [words: string, color: string][] = [
  ["bucket iron", STEEL],
  ["gold golden clock dandelion glowstone yellow honeycomb", "#f5c542"],
  ["diamond cyan", "#5fdde0"],
  ["emerald slime lime cane", "#5fd36a"],
  ["lapis blue", "#4468d9"],
  ["redstone red apple poppy tnt beds spider", "#dd4538"],
  ["amethyst purple", "#b07ce8"],
  ["obsidian netherite ink", "#54467a"],
  ["coal flint black", "#565660"],
  ["copper carrot pumpkin orange", "#e8843a"],
  ["blaze magma torch lantern", "#ffa92e"],
  ["ender", "#2fa895"],
  ["netherrack bricks brick flesh", "#ad5142"],
  ["porkchop pink salmon", "#f29b9b"],
  ["stone cobblestone furnace gravel gunpowder compass gray", "#939399"],
  ["glass ice fishes clay", "#a3c8de"],
  ["sand wheat hay egg bread cake cookie", "#e0b96b"],
  ["wool bone feather string quartz paper white", "#e9e4da"],
  ["saplings cactus kelp moss leaves green", LEAF],
  ["logs log planks boats table chest bookshelf bow arrow rod shield oak", "#b07c40"],
  ["leather saddle beef book brown", "#a85f38"],
];

/** A word that ends in `$` must end the id. */
const mentions = (name: string, words: string) =>
  words.split(" ").some((word) => new RegExp(`(^|_)${word}(_|$)`).test(name));

/**
 * Chooses a shape and colours from the words in an id. If no word matches, the shape is a lump and
 * the colour comes from a hash of the name.
 */
export function lookOf(id: string) {
  const name = id.replace(/^.*[:/#]/, "");
  const [, shape = "lump", second] = SHAPE_RULES.find(([words]) => mentions(name, words)) ?? [];
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const color = COLOR_RULES.find(([words]) => mentions(name, words))?.[1] ?? `hsl(${hue} 55% 60%)`;
  return { shape, color, second };
}

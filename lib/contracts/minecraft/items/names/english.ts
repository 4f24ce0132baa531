import { entryOf, readableId } from "../readable";

const IRREGULAR = {
  comparator: "Redstone Comparator",
  cooked_beef: "Steak",
  disc_fragment_5: "Disc Fragment",
  dragon_breath: "Dragon’s Breath",
  ender_eye: "Eye of Ender",
  experience_bottle: "Bottle o’ Enchanting",
  filled_map: "Map",
  hay_block: "Hay Bale",
  jack_o_lantern: "Jack o’Lantern",
  jigsaw: "Jigsaw Block",
  leather_chestplate: "Leather Tunic",
  leather_helmet: "Leather Cap",
  leather_leggings: "Leather Pants",
  map: "Empty Map",
  mojang_banner_pattern: "Thing Banner Pattern",
  piglin_banner_pattern: "Snout Banner Pattern",
  quartz: "Nether Quartz",
  rabbit_foot: "Rabbit’s Foot",
  redstone: "Redstone Dust",
  repeater: "Redstone Repeater",
  slime_ball: "Slimeball",
  smooth_quartz: "Smooth Quartz Block",
  spawner: "Monster Spawner",
  turtle_helmet: "Turtle Shell",
  vine: "Vines",
  writable_book: "Book and Quill",
};

/** Each rewrites an id into the words of its name. They apply one after another. */
const REWRITES: [RegExp, string][] = [
  [
    /^(waxed_)?(raw_\w+|stripped_bamboo|amethyst|bamboo|coal|copper|diamond|emerald|gold|iron|lapis|netherite|quartz|redstone|resin)_block$/,
    "$1block_of_$2",
  ],
  [/^(beef|chicken|cod|mutton|porkchop|rabbit|salmon)$/, "raw_$1"],
  [/^(axolotl|cod|pufferfish|salmon|sulfur_cube|tadpole|tropical_fish)_bucket$/, "bucket_of_$1"],
  [/^(creeper|flower|skull)_banner/, "$1_charge_banner"],
  [/^(\w+)_minecart$/, "minecart_with_$1"],
  [/_chest_(boat|raft)$/, "_$1_with_chest"],
  [/_smithing_template$/, ""],
  [/lapis(?!_lazuli)/, "lapis_lazuli"],
  [/tnt/, "TNT"],
];

/** The English name of a vanilla item. Most ids spell it out. */
export const englishName = (id: string): string =>
  entryOf(IRREGULAR, id) ??
  readableId(
    REWRITES.reduce((words, [from, to]) => words.replace(from, to), id),
    "en",
  );

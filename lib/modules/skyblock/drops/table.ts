// What the game's loot tables give at best, with Fortune III or Looting III. Ids have no namespace.
// Each entry reads "this item comes from these, at most so many at a time".

type Drops = Record<string, Record<string, number>>;

const ore = (name: string, most: number) => ({
  [`${name}_ore`]: most,
  [`deepslate_${name}_ore`]: most,
});

const each = (most: number, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, most]));

/**
 * Plants that are sown again after each harvest. A plant that grows in a column falls whole when its
 * foot is cut, so its figure is its full height.
 */
export const CROP_DROPS: Drops = {
  wheat: { wheat: 1 },
  wheat_seeds: { wheat: 7 },
  beetroot: { beetroots: 1 },
  beetroot_seeds: { beetroots: 7 },
  carrot: { carrots: 8 },
  potato: { potatoes: 8 },
  nether_wart: { nether_wart: 7 },
  cocoa_beans: { cocoa: 3 },
  sugar_cane: { sugar_cane: 3 },
  cactus: { cactus: 3 },
  bamboo: { bamboo: 16 },
  kelp: { kelp: 1, kelp_plant: 26 },
};

/** Blocks that give something other than themselves, unless they are mined with Silk Touch. */
export const BLOCK_DROPS: Drops = {
  cobblestone: { stone: 1 },
  cobbled_deepslate: { deepslate: 1 },
  dirt: { grass_block: 1 },
  coal: ore("coal", 4),
  raw_iron: ore("iron", 4),
  raw_gold: ore("gold", 4),
  raw_copper: ore("copper", 20),
  redstone: ore("redstone", 8),
  lapis_lazuli: ore("lapis", 36),
  diamond: ore("diamond", 4),
  emerald: ore("emerald", 4),
  quartz: { nether_quartz_ore: 4 },
  gold_nugget: { nether_gold_ore: 24 },
  amethyst_shard: { amethyst_cluster: 16 },
  glowstone_dust: { glowstone: 4 },
  clay_ball: { clay: 4 },
  snowball: { snow_block: 4 },
  melon_slice: { melon: 9 },
};

const COLOURS =
  "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black";

/** The usual sources only. A zombie's rare carrot, for one, is left out. */
export const MOB_DROPS: Drops = {
  beef: each(6, "cow mooshroom"),
  porkchop: { pig: 6, hoglin: 7 },
  chicken: { chicken: 4 },
  mutton: { sheep: 5 },
  rabbit: { rabbit: 4 },
  rabbit_hide: { rabbit: 4 },
  rabbit_foot: { rabbit: 1 },
  leather: { ...each(5, "cow mooshroom horse donkey llama"), hoglin: 4 },
  feather: { chicken: 5 },
  ...Object.fromEntries(COLOURS.split(" ").map((colour) => [`${colour}_wool`, { sheep: 1 }])),

  cod: { cod: 1 },
  salmon: { salmon: 1 },
  pufferfish: { pufferfish: 1 },
  tropical_fish: { tropical_fish: 1 },
  ink_sac: { squid: 6 },
  glow_ink_sac: { glow_squid: 6 },

  rotten_flesh: { ...each(5, "zombie zombie_villager husk drowned"), zombified_piglin: 4 },
  bone: each(5, "skeleton stray bogged wither_skeleton"),
  arrow: each(5, "skeleton stray bogged"),
  string: { ...each(5, "spider cave_spider"), strider: 8 },
  spider_eye: each(4, "spider cave_spider"),
  gunpowder: each(5, "creeper ghast"),
  ender_pearl: { enderman: 4 },
  slime_ball: { slime: 5 },
  magma_cream: { magma_cube: 4 },
  blaze_rod: { blaze: 4 },
  breeze_rod: { breeze: 8 },
  ghast_tear: { ghast: 4 },
  phantom_membrane: { phantom: 4 },
  prismarine_shard: { guardian: 5 },
  gold_nugget: { zombified_piglin: 4 },
};

/** The catches that the statistic `fish_caught` counts. Junk and treasure are not among them. */
export const FISH = ["cod", "salmon", "pufferfish", "tropical_fish"];

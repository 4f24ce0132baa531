import { savedForms } from "@/lib/modules/goods/stack/saved-stacks";
import { byte, int, type Compound } from "@/module-kit/nbt";

/** That of Minecraft 26.1, which the demo's server runs. */
export const DATA_VERSION = 4786;

const { stack, inner, text, lore, enchantments, dye, container } = savedForms(DATA_VERSION);

/** A stack that simulated players deal in, and what they think one unit is worth, in cents. */
export interface Ware {
  stack: Compound;
  count: number;
  cents: number;
}

const ware = (id: string, count: number, cents: number, components?: Compound): Ware => ({
  stack: stack(id, count, components),
  count,
  cents,
});

const gear = (levels: Record<string, number>, damage = 0, more: Compound = {}): Compound => ({
  enchantments: enchantments(levels),
  ...(damage > 0 && { damage: int(damage) }),
  ...more,
});

const book = (levels: Record<string, number>, cents: number) =>
  ware("enchanted_book", 1, cents, { stored_enchantments: enchantments(levels) });

const brew = (potion: string): Compound => ({ potion_contents: { potion: `minecraft:${potion}` } });

const times = (count: number, item: Compound) => Array.from({ length: count }, () => item);

/** These sell on many days, so that they have a median and a chart. */
export const STAPLES = {
  wheat: ware("wheat", 64, 10),
  iron: ware("iron_ingot", 32, 45),
  diamond: ware("diamond", 8, 600),
  logs: ware("oak_log", 64, 15),
};

export const SUPPLIES = [
  ware("golden_carrot", 64, 40),
  ware("ender_pearl", 16, 90),
  ware("sugar_cane", 64, 8),
  ware("ancient_debris", 3, 2800),
  ware("redstone", 64, 12),
  ware("cooked_beef", 48, 18),
  ware("sea_lantern", 24, 70),
  ware("blaze_rod", 20, 110),
  ware("cherry_sapling", 12, 50),
  ware("gold_ingot", 24, 80),
  ware("stone_bricks", 64, 6),
  ware("totem_of_undying", 1, 4500),
  ware("hopper", 10, 260),
  ware("music_disc_pigstep", 1, 7500),
  ware("potion", 1, 350, brew("long_fire_resistance")),
  ware("splash_potion", 1, 420, brew("strong_healing")),
  ware("tipped_arrow", 32, 30, brew("poison")),
  ware("firework_rocket", 64, 25, { fireworks: { flight_duration: byte(3) } }),
  book({ mending: 1 }, 3200),
  book({ fortune: 3 }, 2400),
  book({ protection: 4, unbreaking: 3 }, 2900),
  ware("iron_pickaxe", 1, 450, gear({ efficiency: 2 }, 171)),
  ware("golden_helmet", 1, 300, gear({ protection: 2, binding_curse: 1 }, 52)),
];

const MINERS_BOX = [
  inner("diamond_pickaxe", 1, gear({ efficiency: 5, silk_touch: 1 }, 320)),
  inner("diamond_shovel", 1, gear({ efficiency: 4, unbreaking: 3 })),
  inner("water_bucket"),
  ...times(2, inner("potion", 1, brew("long_night_vision"))),
  ...times(2, inner("torch", 64)),
  inner("golden_apple", 6),
  inner("bread", 64),
  ...times(3, inner("raw_iron", 64)),
  ...times(2, inner("raw_gold", 64)),
  ...times(2, inner("coal", 64)),
  inner("lapis_lazuli", 48),
  inner("diamond", 21),
  ...times(4, inner("cobblestone", 64)),
  ...times(2, inner("rail", 64)),
  inner("tnt", 16),
  inner("emerald", 9),
  inner("amethyst_shard", 30),
];

/** One of a kind. The last is listed last, and so comes first on the page. */
export const TREASURES = [
  ware("leather_chestplate", 1, 900, {
    dyed_color: dye(0x3ab3da),
    trim: { pattern: "minecraft:tide", material: "minecraft:gold" },
  }),
  ware("written_book", 1, 1500, {
    written_book_content: {
      title: { raw: "Villager trading" },
      author: "Sim_Camille",
      generation: int(1),
      pages: [{ raw: "Start with a lectern." }, { raw: "Then be patient." }],
    },
  }),
  ware("cake", 1, 600, { custom_name: text("🎂 Joyeux anniversaire !") }),
  ware("bow", 1, 5200, gear({ power: 5, flame: 1, infinity: 1, unbreaking: 3 }, 96)),
  ware(
    "diamond_boots",
    1,
    6800,
    gear({ protection: 4, feather_falling: 4, depth_strider: 3 }, 300),
  ),
  ware("cyan_shulker_box", 1, 34_000, {
    custom_name: text("⛏ Miner’s kit"),
    container: container(MINERS_BOX),
  }),
  ware(
    "netherite_sword",
    1,
    42_000,
    gear({ sharpness: 5, looting: 3, fire_aspect: 2, unbreaking: 3, mending: 1 }, 140, {
      custom_name: text({ text: "🔥 Emberfang", color: "gold", bold: true, italic: false }),
      lore: lore("Forged for the first wither hunt"),
    }),
  ),
];

export const LOTS = [
  ware("elytra", 1, 30_000, gear({ unbreaking: 3, mending: 1 }, 61)),
  ware("trident", 1, 18_000, gear({ loyalty: 3, channeling: 1, impaling: 5 }, 40)),
  ware("beacon", 1, 26_000),
  ware("dragon_egg", 1, 90_000, { custom_name: text("🐉 The first egg") }),
  ware("enchanted_golden_apple", 2, 9000),
];

/** What the visitor finds in their vault. Other players have ordered the first three. */
export const VISITORS_WARES = [
  STAPLES.wheat,
  STAPLES.iron,
  ware("gunpowder", 40, 35),
  STAPLES.wheat,
  STAPLES.diamond,
  ware("diamond_pickaxe", 1, 9500, gear({ efficiency: 5, fortune: 3, unbreaking: 3 }, 610)),
  book({ silk_touch: 1 }, 2000),
  ware("potion", 1, 300, brew("strong_swiftness")),
  ware("fishing_rod", 1, 1200, gear({ lure: 3 }, 50, { custom_name: text("🎣 Old faithful") })),
  ware("cherry_log", 64, 20),
  ware("red_shulker_box", 1, 6000, {
    container: container([...times(5, inner("bricks", 64)), inner("lantern", 12)]),
  }),
];

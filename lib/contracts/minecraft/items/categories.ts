import type { Locale } from "@/lib/platform/i18n/locales";
import { idRules } from "../ids/id-pattern";
import { bareId, isVanillaItem } from "./known-ids";

const CATEGORIES = {
  tools: { en: "Tools", fr: "Outils", emblem: "iron_pickaxe" },
  weapons: { en: "Weapons", fr: "Armes", emblem: "diamond_sword" },
  armor: { en: "Armor", fr: "Armures", emblem: "golden_chestplate" },
  magic: { en: "Books and potions", fr: "Livres et potions", emblem: "enchanted_book" },
  minerals: { en: "Ores and minerals", fr: "Minerais", emblem: "diamond" },
  loot: { en: "Loot and materials", fr: "Butin et matériaux", emblem: "ender_pearl" },
  food: { en: "Food and crops", fr: "Nourriture et récoltes", emblem: "bread" },
  nature: { en: "Nature", fr: "Nature", emblem: "oak_sapling" },
  building: { en: "Building", fr: "Construction", emblem: "bricks" },
  decoration: { en: "Decoration", fr: "Décoration", emblem: "lantern" },
  redstone: { en: "Redstone", fr: "Redstone", emblem: "redstone" },
  utility: { en: "Storage and workshop", fr: "Rangement et atelier", emblem: "chest" },
  other: { en: "Other", fr: "Divers", emblem: "spawner" },
};

export type ItemCategory = keyof typeof CATEGORIES;

/** In the order in which to show them. */
export const ITEM_CATEGORIES = Object.keys(CATEGORIES) as [ItemCategory, ...ItemCategory[]];

/** The item whose picture stands for each category. */
export const CATEGORY_EMBLEMS = Object.fromEntries(
  ITEM_CATEGORIES.map((category) => [category, CATEGORIES[category].emblem]),
) as Record<ItemCategory, string>;

export const categoryName = (category: ItemCategory, locale: Locale): string =>
  CATEGORIES[category][locale];

const categoryOf = idRules<ItemCategory>([
  [
    "other",
    `*_spawn_egg *command_block* *spawner air barrier bedrock light jigsaw structure_* test_* vault
    debug_stick knowledge_book end_portal_frame reinforced_deepslate infested_* petrified_oak_slab`,
  ],
  [
    "tools",
    `*_pickaxe *_axe *_shovel *_hoe *bucket *compass *map *_boat *_raft *_on_a_stick *_harness
    shears brush fishing_rod flint_and_steel clock spyglass lead name_tag saddle firework_rocket
    goat_horn`,
  ],
  ["weapons", "*_sword *_spear bow crossbow trident mace *arrow *_charge end_crystal"],
  [
    "armor",
    `*_helmet *_chestplate *_leggings *_boots *_armor *_smithing_template elytra shield
    totem_of_undying`,
  ],
  [
    "magic",
    `*book *potion experience_bottle glass_bottle ominous_bottle dragon_breath nether_wart
    fermented_spider_eye glistering_melon_slice blaze_powder brewing_stand enchanting_table`,
  ],
  [
    "minerals",
    `*_ore *_ingot *_nugget raw_* coal charcoal diamond emerald lapis_lazuli quartz amethyst_shard
    netherite_scrap ancient_debris coal_block iron_block gold_block diamond_block emerald_block
    lapis_block netherite_block copper_block`,
  ],
  [
    "food",
    `cooked_* *apple *carrot *potato *_berries *_stew *_seeds beetroot* beef porkchop chicken mutton
    rabbit cod salmon tropical_fish pufferfish bread cake cookie pumpkin pumpkin_pie melon
    melon_slice dried_kelp* honey_bottle chorus_fruit wheat hay_block sugar sugar_cane cocoa_beans
    egg blue_egg brown_egg pitcher_pod`,
  ],
  [
    "redstone",
    `redstone* *rail *minecart *piston *_button *_pressure_plate *_bulb *sculk_sensor *lightning_rod
    repeater comparator observer hopper dispenser dropper crafter lever target tnt note_block
    daylight_detector tripwire_hook trapped_chest slime_block honey_block`,
  ],
  [
    "utility",
    `*chest *shulker_box *bundle *_table *furnace *anvil *_bed *bookshelf *_shelf *campfire barrel
    smoker stonecutter grindstone loom lectern composter cauldron beacon conduit lodestone
    respawn_anchor beehive jukebox ladder scaffolding`,
  ],
  [
    "loot",
    `*_shard *_scute *_shell *_key *_ball *ink_sac *brick blaze_rod breeze_rod bone bone_meal string
    feather leather rabbit_* gunpowder rotten_flesh spider_eye ender_* ghast_tear magma_cream
    phantom_membrane nether_star heart_of_the_sea heavy_core prismarine_crystals glowstone_dust
    honeycomb resin_clump flint stick bowl paper snowball firework_star popped_chorus_fruit
    disc_fragment_5`,
  ],
  [
    "decoration",
    `*_dye *_banner* *_carpet *candle *_cushion *_sign *torch *lantern *froglight *_head *_skull
    *_pottery_sherd *_pot *_statue *chain *item_frame *_wool *_glazed_terracotta music_disc_*
    painting armor_stand bell end_rod glowstone shroomlight dragon_egg`,
  ],
  [
    "nature",
    `*_sapling *_leaves *_propagule *roots *_fungus *mushroom* *_nylium *_wart_block *coral* *grass*
    *fern *bush *vine* *_tulip *flower* *azalea *dripleaf *moss_block *eyeblossom *dandelion *_rose
    *amethyst* *dirt* *_egg *ice *sand *gravel *sponge sculk* snow* *dripstone* allium azure_bluet
    blue_orchid oxeye_daisy poppy lilac peony lily_* pink_petals pitcher_plant spore_blossom cactus
    bamboo kelp sea_pickle chorus_plant glow_lichen leaf_litter pale_hanging_moss nether_sprouts
    red_shrub cobweb clay mud podzol mycelium farmland soul_soil netherrack magma_block bee_nest
    frogspawn carved_pumpkin creaking_heart dried_ghast sulfur_spike potent_sulfur`,
  ],
]);

/** Where a player would look for the item in a market. An id that is not vanilla's is "other". */
export const itemCategory = (id: string): ItemCategory =>
  isVanillaItem(id) ? (categoryOf(bareId(id)) ?? "building") : "other";

import type { Release } from "../release";

const ids = (names: string) => names.split(/\s+/).map((name) => `minecraft:${name}`);

const MOBS_SINCE = Object.entries({
  "1.20.5": ids(`allay armadillo axolotl bat bee blaze bogged breeze camel cat cave_spider chicken
    cod cow creeper dolphin donkey drowned elder_guardian ender_dragon enderman endermite evoker fox
    frog ghast giant glow_squid goat guardian hoglin horse husk illusioner iron_golem llama
    magma_cube mooshroom mule ocelot panda parrot phantom pig piglin piglin_brute pillager player
    polar_bear pufferfish rabbit ravager salmon sheep shulker silverfish skeleton skeleton_horse
    slime sniffer snow_golem spider squid stray strider tadpole trader_llama tropical_fish turtle
    vex villager vindicator wandering_trader warden witch wither wither_skeleton wolf zoglin zombie
    zombie_horse zombie_villager zombified_piglin`),
  "1.21.2": ids("creaking"),
  "1.21.6": ids("happy_ghast"),
  "1.21.9": ids("copper_golem"),
  "1.21.11": ids("camel_husk nautilus parched zombie_nautilus"),
});

export const isMob = (id: string, release: Release): boolean =>
  MOBS_SINCE.some(([version, mobs]) => mobs.includes(id) && release.since(version));

/** A small part of the game's items, with the size of their stacks. Others are unknown here. */
export const STACK_SIZES = new Map(
  Object.entries({
    64: ids(`air amethyst_shard apple arrow beacon blaze_rod bone book bread chest coal cobblestone
      cooked_beef diamond diamond_block dirt dragon_egg echo_shard emerald emerald_block
      enchanted_golden_apple experience_bottle feather filled_map firework_rocket gold_ingot
      gold_nugget golden_apple golden_carrot gunpowder iron_ingot lapis_lazuli leather map name_tag
      nether_star netherite_ingot oak_log paper player_head porkchop redstone rotten_flesh stick
      stone string torch heart_of_the_sea pumpkin_pie birch_log oak_planks white_wool sand gravel clay_ball
      obsidian glass bricks furnace crafting_table bookshelf tnt hay_block pumpkin melon_slice carrot
      potato wheat sugar_cane cactus kelp poppy dandelion red_mushroom brown_mushroom sweet_berries
      cookie cod salmon ink_sac flint copper_ingot quartz glowstone_dust slime_ball spider_eye
      honeycomb compass clock lantern moss_block cobbled_deepslate netherrack magma_cream
      oak_sapling`),
    16: ids("bucket egg ender_pearl snowball written_book"),
    1: ids(`bow bundle cake diamond_pickaxe diamond_sword elytra enchanted_book iron_sword
      knowledge_book netherite_sword saddle shield shulker_box totem_of_undying trident water_bucket
      lava_bucket milk_bucket iron_pickaxe golden_sword stone_axe iron_helmet leather_boots
      fishing_rod oak_boat red_bed`),
  }).flatMap(([size, items]) => items.map((id) => [id, Number(size)] as const)),
);

/** A few of the game's item tags, each with a few of its members. */
export const ITEM_TAGS = new Map(
  Object.entries({
    logs: "oak_log birch_log",
    planks: "oak_planks",
    wool: "white_wool",
    saplings: "oak_sapling",
    boats: "oak_boat",
    beds: "red_bed",
    fishes: "cod salmon",
  }).map(([tag, items]) => [`minecraft:${tag}`, ids(items)]),
);

/** The items above exist in every version. These few came later. */
const ITEMS_SINCE = new Map(
  Object.entries({
    music_disc_creator: "1.21",
    red_bundle: "1.21.2",
    copper_sword: "1.21.9",
    sulfur: "26.2",
    poplar_log: "26.3",
  }).map(([name, version]) => [`minecraft:${name}`, version]),
);

export function isItem(id: string, release: Release): boolean {
  const since = ITEMS_SINCE.get(id);
  return since ? release.since(since) : STACK_SIZES.has(id);
}

/** The damage types that every version has. */
export const DAMAGE_TYPES = ids(`arrow bad_respawn_point cactus cramming dragon_breath drown dry_out
  explosion fall falling_anvil falling_block falling_stalactite fireball fireworks fly_into_wall
  freeze generic generic_kill hot_floor in_fire in_wall indirect_magic lava lightning_bolt magic
  mob_attack mob_attack_no_aggro mob_projectile on_fire out_of_world outside_border player_attack
  player_explosion sonic_boom spit stalagmite starve sting sweet_berry_bush thorns thrown trident
  unattributed_fireball wither wither_skull`);

export const DIMENSIONS = ids("overworld the_nether the_end");
export const GAME_MODES = ["survival", "creative", "adventure", "spectator"] as const;
export type GameMode = (typeof GAME_MODES)[number];

export const namespaced = (id: string): string => (id.includes(":") ? id : `minecraft:${id}`);

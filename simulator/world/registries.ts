import type { Release } from "../release";

export const ids = (names: string): string[] =>
  names.split(/\s+/).map((name) => `minecraft:${name}`);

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

/** The damage types that every version has. */
export const DAMAGE_TYPES = ids(`arrow bad_respawn_point cactus cramming dragon_breath drown dry_out
  explosion fall falling_anvil falling_block falling_stalactite fireball fireworks fly_into_wall
  freeze generic generic_kill hot_floor in_fire in_wall indirect_magic lava lightning_bolt magic
  mob_attack mob_attack_no_aggro mob_projectile on_fire out_of_world outside_border player_attack
  player_explosion sonic_boom spit stalagmite starve sting sweet_berry_bush thorns thrown trident
  unattributed_fireball wither wither_skull`);

export const OVERWORLD = "minecraft:overworld";
/** The game's own dimensions. */
export const DIMENSIONS = ids("overworld the_nether the_end");

/**
 * The simulator plays the dimensions of data packs in more detail than the game's own: chunks take
 * time to load, players and sand fall, and what is dropped becomes an entity.
 */
export const isFromPack = (dimension: string): boolean => !DIMENSIONS.includes(dimension);

export const GAME_MODES = ["survival", "creative", "adventure", "spectator"] as const;
export type GameMode = (typeof GAME_MODES)[number];

export const namespaced = (id: string): string => (id.includes(":") ? id : `minecraft:${id}`);

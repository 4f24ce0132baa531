import type { Release } from "../release";
import { ids, isMob } from "../world/registries";

export const PLAYER = "minecraft:player";

export const PROJECTILES = ids(`arrow spectral_arrow trident snowball egg ender_pearl potion
  splash_potion lingering_potion experience_bottle firework_rocket fishing_bobber wind_charge
  fireball small_fireball`);

const OBJECTS = ids(`item experience_orb area_effect_cloud marker armor_stand item_frame tnt
  glow_item_frame painting falling_block end_crystal leash_knot minecart chest_minecart
  hopper_minecart tnt_minecart boat chest_boat oak_boat oak_chest_boat interaction block_display
  item_display text_display`);

function isInVersion(id: string, release: Release): boolean {
  if (id.endsWith("potion")) return (id !== "minecraft:potion") === release.since("1.21.5");
  return !id.endsWith("boat") || id.includes("oak") === release.since("1.21.2");
}

export const isEntityType = (id: string, release: Release): boolean =>
  isMob(id, release) ||
  ((PROJECTILES.includes(id) || OBJECTS.includes(id)) && isInVersion(id, release));

export const isLiving = (id: string, release: Release): boolean =>
  isMob(id, release) || id === "minecraft:armor_stand";

/** The game's own tags of entity types that the simulator knows. */
export const ENTITY_TAGS = new Map([["minecraft:arrows", ids("arrow spectral_arrow")]]);

/** What a few mobs drop, however they die. */
export const LOOT = new Map(
  Object.entries({ cow: "beef", pig: "porkchop", sheep: "mutton", chicken: "chicken" }).map(
    ([mob, item]) => [`minecraft:${mob}`, `minecraft:${item}`],
  ),
);

/** The English name of most things is their id with capitals, such as "Slow Falling". */
export const titleOf = (id: string): string =>
  id
    .replace(/^.*[:.]/, "")
    .replaceAll("_", " ")
    .replace(/\b\w/g, (letter) => letter.toUpperCase());

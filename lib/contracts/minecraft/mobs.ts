import frenchNames from "./mob-names.fr.json";

const FRENCH_NAMES = new Map(Object.entries(frenchNames));

export const VANILLA_MOBS: readonly string[] = [...FRENCH_NAMES.keys()];

const OLD_BUKKIT_NAMES = new Map([
  ["mushroom_cow", "mooshroom"],
  ["snowman", "snow_golem"],
  ["pig_zombie", "zombified_piglin"],
  ["zombie_pigman", "zombified_piglin"],
  ["villager_golem", "iron_golem"],
  ["evocation_illager", "evoker"],
  ["vindication_illager", "vindicator"],
  ["illusion_illager", "illusioner"],
  ["ender_crystal", "end_crystal"],
]);

/** `PIG`, `pig` and `minecraft:pig` all give `pig`. Other namespaces are kept. */
export function canonicalMob(spelling: string): string {
  const id = spelling
    .trim()
    .toLowerCase()
    .replace(/^minecraft:/, "")
    .replace(/\s+/g, "_");
  return OLD_BUKKIT_NAMES.get(id) ?? id;
}

export function mobName(mob: string, locale: "en" | "fr"): string {
  const words = mob.replace(/^.*:/, "").replaceAll("_", " ");
  const english = words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  return locale === "fr" ? (FRENCH_NAMES.get(mob) ?? english) : english;
}

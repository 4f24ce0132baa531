import { idPattern } from "../../ids/id-pattern";
import { mobName, VANILLA_MOBS } from "../../mobs";
import { capitalized, entryOf, uncapitalized } from "../readable";
import { filled, textOf, withAdjective } from "./french-grammar";
import { BANNER_MOTIFS, MAP_PLACES, SHERD_MOTIFS, TRIM_MOTIFS } from "./french-motifs";
import { ADJECTIVES, OUTER_ADJECTIVES, SHAPES } from "./french-words";
import IRREGULAR from "./items.fr.json";
import PARTS from "./parts.fr.json";

type Words = Record<string, string>;

const PROPER_NAME = idPattern(
  "allay blaze breeze creeper ender* *ghast hoglin phantom piglin* shulker slime vex warden wither* zoglin",
);

const MOBS: Words = {
  ...Object.fromEntries(
    VANILLA_MOBS.map((mob) => {
      const name = mobName(mob, "fr");
      return [mob, PROPER_NAME.test(mob) ? name : uncapitalized(name)];
    }),
  ),
  // The game calls these otherwise than the cards do.
  ender_dragon: "Ender Dragon",
  husk: "momifié",
  mooshroom: "Mooshroom",
  polar_bear: "ours blanc",
  zombified_piglin: "Piglin zombifié",
};

/** Families of items whose ids end alike, and the words for what comes before that ending. */
const FAMILIES: [ending: string, phrase: string, words: Words][] = [
  ["_spawn_egg", "Œuf d’apparition de %", MOBS],
  ["_bucket", "% dans un seau", MOBS],
  ["_pottery_sherd", "Tesson de poterie de %", SHERD_MOTIFS],
  ["_banner_pattern", "Motif de % pour bannière", BANNER_MOTIFS],
  ["_armor_trim_smithing_template", "Ornement %", TRIM_MOTIFS],
  ["_map", "Carte de %", MAP_PLACES],
];

const WOOD = idPattern("*oak spruce birch jungle acacia mangrove cherry poplar bamboo");

/** Every way to cut an id in two at an underscore, from the left. */
const cutsOf = (id: string) =>
  [...id.matchAll(/_/g)].map(({ index }) => [id.slice(0, index), id.slice(index + 1)] as const);

function ofFamily(id: string): string | undefined {
  const [ending = "", phrase = "", words = {}] = FAMILIES.find(([end]) => id.endsWith(end)) ?? [];
  const motif = entryOf(words, id.slice(0, -ending.length));
  return motif && filled(phrase, motif);
}

function described(id: string, adjectives: Words): string | undefined {
  for (const [first, rest] of cutsOf(id)) {
    const adjective = entryOf(adjectives, first);
    const noun = adjective && (entryOf(PARTS, rest) ?? nounOf(rest));
    // The Nether's stems have no bark to lose.
    if (noun && first === "stripped" && /crimson|warped/.test(rest))
      return withAdjective(noun, "dénudé,dénudée");
    if (noun) return withAdjective(noun, adjective);
  }
  return undefined;
}

/** In "stone_brick_wall", the material is the item "stone_bricks". */
function materialOf(id: string): string | undefined {
  const noun = entryOf(PARTS, id) ?? nounOf(`${id}s`) ?? nounOf(id);
  return noun ? uncapitalized(textOf(noun)) : entryOf(MOBS, id);
}

function shaped(id: string): string | undefined {
  for (const [first, rest] of cutsOf(id)) {
    const phrase = entryOf(SHAPES, rest);
    if (!phrase) continue;
    if (first === "crimson" || first === "warped")
      return withAdjective(phrase.replace(/ (de|en) %/, ""), ADJECTIVES[first]);
    const material = materialOf(first);
    const isWoodenSlab = rest === "slab" && WOOD.test(first);
    if (material) return filled(isWoodenSlab ? "Dalle en %" : phrase, material);
  }
  return undefined;
}

/** Most stones are "cut" into bricks in French. */
function asBricks(id: string): string | undefined {
  const stone = id.endsWith("_bricks") && entryOf<string>(IRREGULAR, id.replace("_bricks", ""));
  return stone ? withAdjective(stone, ADJECTIVES.cut) : undefined;
}

const nounOf = (id: string): string | undefined =>
  entryOf<string>(IRREGULAR, id) ??
  ofFamily(id) ??
  asBricks(id) ??
  described(id, OUTER_ADJECTIVES) ??
  shaped(id) ??
  described(id, ADJECTIVES);

/** Composes the French name of a vanilla item from the words of its id. */
export function frenchName(id: string): string | undefined {
  const noun = nounOf(id);
  return noun && capitalized(textOf(noun));
}

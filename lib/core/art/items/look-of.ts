import { idRules } from "@/lib/contracts/minecraft/ids/id-pattern";
import { VANILLA_ITEM_TAGS } from "@/lib/contracts/minecraft/ids/vanilla-tags";
import { isVanillaItem } from "@/lib/contracts/minecraft/items/known-ids";
import { hsl, type Color } from "../draw/color";
import { Random } from "../draw/random";
import { FORMS } from "./blocks/forms";
import { BLOCK_LOOKS } from "./looks/blocks";
import { FOOD_LOOKS } from "./looks/food";
import { FURNITURE_LOOKS } from "./looks/furniture";
import { GEAR_LOOKS } from "./looks/gear";
import { LOOT_LOOKS } from "./looks/loot";
import { MATERIALS } from "./looks/materials";
import { MOB_COLORS } from "./looks/mobs";
import { PLANT_LOOKS } from "./looks/plants";
import { WORKSTATION_LOOKS } from "./looks/workstations";
import { FOOD } from "./sprites/food";
import { FURNITURE } from "./sprites/furniture";
import { GEAR } from "./sprites/gear";
import { LOOT } from "./sprites/loot";
import { PLANTS } from "./sprites/plants";

// The tables in looks/ go from patterns of ids to "drawing colour colour". The first rule that fits
// wins. A colour that is left out, or is a dash, is that of the material which the id names.
// Because the rules go by words, they also suit most items of mods.

export const SPRITES = new Map(
  Object.entries({ ...GEAR, ...LOOT, ...FOOD, ...PLANTS, ...FURNITURE }),
);

const rulesOf = (...tables: Record<string, string>[]) =>
  idRules(tables.flatMap(Object.entries<string>).map(([ids, value]) => [value, ids] as const));

const spriteOf = rulesOf(GEAR_LOOKS, LOOT_LOOKS, FOOD_LOOKS, PLANT_LOOKS, FURNITURE_LOOKS);
const skinOf = rulesOf(WORKSTATION_LOOKS, BLOCK_LOOKS);
const formOf = rulesOf(FORMS);
const materialOf = rulesOf(MOB_COLORS, MATERIALS);

export interface Look {
  /** A sprite's rows, or a block's skin. */
  art: string;
  /** A block's boxes. A sprite has none. */
  form: string | undefined;
  main: Color;
  second: Color | undefined;
  /** True if the drawing or its colour is a mere guess, because no rule knows the id's words. */
  isGuess: boolean;
}

/** A tag is drawn as its most familiar member. */
function itemFor(name: string): string {
  const members = isVanillaItem(name) ? undefined : VANILLA_ITEM_TAGS.membersOf(name);
  const familiar = ["oak_", "red_bed", "white_", "iron_", "poppy", "cod"]
    .map((start) => members?.find((id) => id.startsWith(start)))
    .find(Boolean);
  return familiar ?? members?.[0] ?? name;
}

export function lookOf(itemOrTag: string): Look {
  const name = itemFor(itemOrTag);
  const sprite = spriteOf(name);
  const skin = sprite ? undefined : skinOf(name);
  const [drawing = "", ...own] = (sprite ?? skin ?? "parcel").split(" ");
  const material = materialOf(name)?.split(" ") ?? [];
  const [main, second] = [0, 1].map((place) => {
    const hex = own[place] && own[place] !== "-" ? own[place] : material[place];
    return hex === undefined ? undefined : Number.parseInt(hex, 16);
  });
  return {
    art: skin ? drawing : (SPRITES.get(drawing) ?? ""),
    form: skin && formOf(name),
    main: main ?? hsl(new Random(name).between(0, 359), 0.5, 0.58),
    second,
    isGuess: main === undefined || !(sprite ?? skin),
  };
}

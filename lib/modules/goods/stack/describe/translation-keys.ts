import { itemFacts, itemName } from "@/module-kit/items";
import type { LookRun } from "../look";

/** Explorer maps were filled maps with a translated name, until 26.3 made each an item. */
const EXPLORER_MAPS = new Map([
  ["buried_treasure", "buried_treasure_map"],
  ["explorer_jungle", "jungle_pyramid_map"],
  ["explorer_swamp", "swamp_hut_map"],
  ["mansion", "woodland_mansion_map"],
  ["monument", "ocean_monument_map"],
  ["trial_chambers", "buried_trial_chambers_map"],
  ...["desert", "plains", "savanna", "snowy", "taiga"].map(
    (biome) => [`village_${biome}`, `${biome}_village_map`] as const,
  ),
]);

export const isTranslationKey = (text: string): boolean =>
  /^[\w-]{1,40}(?:\.[\w-]{1,60}){1,6}$/.test(text);

/** We have none of the game's translations, so a key that names no item shows its last part. */
export function runOfKey(key: string): LookRun {
  const last = key.slice(key.lastIndexOf(".") + 1);
  const isItem = /^(?:item|block)\.minecraft\.\w+$/.test(key) && itemFacts(last);
  const item = key.startsWith("filled_map.") ? EXPLORER_MAPS.get(last) : isItem && last;
  return item ? { text: itemName(item, "en"), item } : { text: itemName(last, "en") };
}

import { itemCategory, itemName } from "@/module-kit/items";
import { nearestNames, type Locale } from "@/module-kit/shared";
import { searchColumnsOf, wordsOf } from "../search-columns";
import type { GoodsQuery } from "./item-test";
import { ORDERABLE } from "./materials";

/** The market's own rule, for search texts that are already in memory. */
export function wordMatcher(search: string): (searchText: string) => boolean {
  const words = wordsOf(search);
  return (searchText) => words.every((word) => searchText.includes(` ${word}`));
}

/** What players most often order. Without them first, the list would open on a page of acacia. */
const POPULAR = new Set(
  `diamond iron_ingot gold_ingot emerald netherite_ingot ancient_debris coal redstone lapis_lazuli
  quartz oak_log spruce_log cobblestone stone sand gravel glass obsidian wheat carrot golden_carrot
  cooked_beef sugar_cane golden_apple gunpowder bone string leather slime_ball ender_pearl blaze_rod
  shulker_shell experience_bottle totem_of_undying elytra name_tag nether_star beacon hopper
  white_wool`.split(/\s+/),
);

let searchTexts: (readonly [material: string, text: string])[] | undefined;

function materialsMatching(search: string): string[] {
  searchTexts ??= [...ORDERABLE].map((material) => [
    material,
    searchColumnsOf({ material, count: 1, rarity: "common", glint: false }).searchText,
  ]);
  const matches = wordMatcher(search);
  return searchTexts.filter(([, text]) => matches(text)).map(([material]) => material);
}

/**
 * The game's materials whose name matches in either language. The reader's own language comes first,
 * so that the French "fer" finds iron before the fern. Popular materials and short names follow.
 */
export function searchMaterials({ q = "", category }: GoodsQuery, locale: Locale) {
  const { compare } = new Intl.Collator(locale);
  const matches = wordMatcher(q);
  return materialsMatching(q)
    .filter((id) => !category || itemCategory(id) === category)
    .map((id) => {
      const name = itemName(id, locale);
      const isForeign = q !== "" && !matches(` ${wordsOf(name).join(" ")}`);
      return { id, name, rank: (isForeign ? 2 : 0) + (POPULAR.has(id) ? 0 : 1) };
    })
    .sort(
      (a, b) =>
        a.rank - b.rank || (q ? a.name.length - b.name.length : 0) || compare(a.name, b.name),
    );
}

/** The names that a search may be a misspelling of. None if it does name a material. */
export function nearestMaterials(search: string, locale: Locale): string[] {
  if (materialsMatching(search).length > 0) return [];
  const names = [...ORDERABLE].map((id) => itemName(id, locale));
  return nearestNames(search, names);
}

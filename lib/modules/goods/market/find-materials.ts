import { itemCategory, itemName } from "@/module-kit/items";
import { nearestNames, type Locale } from "@/module-kit/shared";
import type { GoodsQuery } from "./item-test";
import { ORDERABLE } from "./materials";
import { searchColumnsOf, wordsOf } from "../search-columns";

/** The market's own rule, for search texts that are already in memory. */
export function wordMatcher(search: string): (searchText: string) => boolean {
  const words = wordsOf(search);
  return (searchText) => words.every((word) => searchText.includes(` ${word}`));
}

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
 * The game's materials whose name matches in either language. After a search the shortest names come
 * first, so that "wheat" finds the wheat before its seeds.
 */
export function searchMaterials({ q = "", category }: GoodsQuery, locale: Locale) {
  const { compare } = new Intl.Collator(locale);
  return materialsMatching(q)
    .filter((id) => !category || itemCategory(id) === category)
    .map((id) => ({ id, name: itemName(id, locale) }))
    .sort((a, b) => (q ? a.name.length - b.name.length : 0) || compare(a.name, b.name));
}

/** The names that a search may be a misspelling of. None if it does name a material. */
export function nearestMaterials(search: string, locale: Locale): string[] {
  if (materialsMatching(search).length > 0) return [];
  const names = [...ORDERABLE].map((id) => itemName(id, locale));
  return nearestNames(search, names);
}

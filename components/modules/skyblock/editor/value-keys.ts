import { BLOCK_TAGS, KNOWN_BLOCKS } from "@/lib/modules/skyblock/blocks/families";
import { itemOf } from "@/lib/modules/skyblock/blocks/item-of";
import { readRule, type ValueRule } from "@/lib/modules/skyblock/scoring/value-rules";
import { foldedMatcher, foldText } from "@/module-kit/shared";

/** The names of items and blocks, by their ids without `minecraft:`. */
export type Names = ReadonlyMap<string, string>;

const PATTERN_OR_MOD = /^(?=.*[*:])(?=.*[a-z])[a-z0-9_.:/*-]+$/;

/**
 * The keys that a search offers: blocks and tags, those of the file, and the text itself if it is a
 * pattern or a mod's block. The order does not depend on values, so a row stays put while it is edited.
 */
export function searchKeys(search: string, rules: readonly ValueRule[], names: Names): string[] {
  const { key: typed } = readRule(search, 0);
  const [matches, folded] = [foldedMatcher(search), foldText(search.trim())];
  const known = [...BLOCK_TAGS.map((tag) => `#${tag}`), ...KNOWN_BLOCKS];
  const nameOf = (key: string) => foldText(names.get(key) ?? key);
  const rank = (key: string) =>
    key === typed || nameOf(key) === folded ? 0 : key.startsWith("#") ? 1 : 2;
  const found = [...new Set([...known, ...rules.map(({ key }) => key)])]
    .filter((key) => key.includes(typed) || matches(`${nameOf(key)} ${key.replaceAll("_", " ")}`))
    .sort((a, b) => rank(a) - rank(b) || a.length - b.length || a.localeCompare(b));
  return [...new Set([...(PATTERN_OR_MOD.test(typed) ? [typed] : []), ...found])];
}

/** A few of a group's blocks, from all over it, and each with a picture of its own. */
export function samplesOf(blocks: readonly string[], count: number): string[] {
  const items = [...new Set(blocks.map(itemOf))];
  const shown = Math.min(count, items.length);
  return Array.from(
    { length: shown },
    (_, at) => items[Math.floor((at * items.length) / shown)] ?? "",
  );
}

// What blocks are worth, as a player wants to read it: by name, and not by pattern or tag.
import { itemName } from "@/module-kit/items";
import { distinct, foldedMatcher, foldText, groupBy, type Locale } from "@/module-kit/shared";
import { cutOf } from "../blocks/cuts";
import { bareName, KNOWN_BLOCKS } from "../blocks/families";
import { itemOf } from "../blocks/item-of";
import { readRules } from "../scoring/value-rules";
import { valueOf, worthOf, type Values } from "../scoring/values";

/** The game's blocks and those of mods that the settings name, with the plainest names first. */
function placeableBlocks({ values }: Values): string[] {
  const named = readRules(values).filter(({ kind }) => kind === "block");
  return distinct([...KNOWN_BLOCKS, ...named.map(({ key }) => key)])
    .filter((block) => bareName(itemOf(block)) === block && !block.endsWith("air"))
    .sort((a, b) => a.length - b.length);
}

export interface Tier {
  value: number;
  /** One block for each rule that gives this value. */
  examples: string[];
  /** How many blocks the rules give this value. */
  count: number;
}

/** The values that the settings list, highest first. Slabs and the like follow their whole block. */
export function tiersOf(settings: Values): Tier[] {
  const ruleOf = (block: string) => worthOf(block, settings).rule;
  const listed = placeableBlocks(settings).filter((block) => !cutOf(block) && ruleOf(block));
  return [...groupBy(listed, (block) => valueOf(block, settings))]
    .map(([value, blocks]) => ({
      value,
      examples: [...groupBy(blocks, ruleOf).values()].flatMap((same) => same.slice(0, 1)),
      count: blocks.length,
    }))
    .sort((a, b) => b.value - a.value);
}

/** The blocks whose name or id matches, the most valuable first. */
export function searchWorth(settings: Values, search: string, locale: Locale) {
  const matches = foldedMatcher(search);
  return placeableBlocks(settings)
    .filter((block) => matches(foldText(`${itemName(block, locale)} ${block}`)))
    .map((block) => ({ block, value: valueOf(block, settings) }))
    .sort((a, b) => b.value - a.value);
}

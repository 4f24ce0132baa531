// The members of the game's own tags. The generated id list has only the tags' names, so each tag
// is described by a rule, which is a list of words:
//
//   oak_log         that id
//   *_planks        every id that fits, where `*` is any text
//   {red_,}sand     red_sand and sand
//   #logs           the members of another tag
//   -dolphin        leaves out an id that the other words take in
import { VANILLA_MOBS } from "../mobs";
import { ENTITY_TAG_RULES } from "./entity-tags";
import { idPattern } from "./id-pattern";
import { ITEM_TAG_RULES } from "./item-tags";
import { VANILLA_ENTITIES, VANILLA_ITEMS } from "./vanilla";

/** Tags and members have no "minecraft:" prefix. */
export interface VanillaTags {
  names: readonly string[];
  /** In alphabetical order. Undefined for a tag that has no rule. */
  membersOf(tag: string): readonly string[] | undefined;
}

function fitting(word: string, among: readonly string[]): string[] {
  const pattern = idPattern(word);
  return among.filter((id) => pattern.test(id));
}

function tagsOver(ids: readonly string[], written: Record<string, string>): VanillaTags {
  const rules = new Map(Object.entries(written));
  const names = [...rules.keys()].sort();
  const expanded = new Map<string, readonly string[]>();

  const idsOf = (word: string) =>
    word.startsWith("#")
      ? fitting(word.slice(1), names).flatMap((tag) => membersOf(tag) ?? [])
      : fitting(word, ids);

  function membersOf(tag: string): readonly string[] | undefined {
    const rule = rules.get(tag);
    if (rule === undefined || expanded.has(tag)) return expanded.get(tag);
    const words = rule.split(/\s+/);
    const leftOut = words.flatMap((word) => (word.startsWith("-") ? idsOf(word.slice(1)) : []));
    const takenIn = new Set(words.flatMap((word) => (word.startsWith("-") ? [] : idsOf(word))));
    expanded.set(tag, [...takenIn].filter((id) => !leftOut.includes(id)).sort());
    return expanded.get(tag);
  }
  return { names, membersOf };
}

export const VANILLA_ITEM_TAGS = tagsOver(VANILLA_ITEMS, ITEM_TAG_RULES);
export const VANILLA_ENTITY_TAGS = tagsOver(VANILLA_ENTITIES, ENTITY_TAG_RULES);

/**
 * The mobs of each entity tag that holds any. Arrows, boats and players are left out, so that a tag
 * never makes a pack drop from them.
 */
export const MOB_TAGS: ReadonlyMap<string, readonly string[]> = new Map(
  VANILLA_ENTITY_TAGS.names.flatMap((tag) => {
    const mobs = VANILLA_ENTITY_TAGS.membersOf(tag)?.filter((id) => VANILLA_MOBS.includes(id));
    return mobs?.length ? [[tag, mobs]] : [];
  }),
);

import { skimSnbt } from "@/lib/contracts/minecraft/nbt/snbt";
import {
  entriesOf,
  isCompound,
  listOf,
  numberOf,
  stringOf,
} from "@/lib/contracts/minecraft/nbt/tags";
import type { Tag } from "@/lib/contracts/minecraft/nbt/tags";
import { MAX_KEY_LENGTH, type ItemMark } from "./item-mark";

/** The plugin puts this key on the items shown in its menus, which are not real copies. */
const DISPLAY_KEY = "tcg:display";

const MAX_DEPTH = 20;

/** Reads the first compound in SNBT (NBT as text), and returns its scalar values by dotted path. */
export function valuesOf(snbt: string): Map<string, string> {
  const values = new Map<string, string>();
  function visit(tag: Tag, path: string[]): void {
    if (path.length >= MAX_DEPTH) return;
    if (Array.isArray(tag)) for (const entry of listOf(tag)) visit(entry, [...path, ""]);
    for (const [name, inner] of entriesOf(tag)) {
      const value = stringOf(inner) ?? numberOf(inner);
      if (isCompound(inner) || Array.isArray(inner))
        visit(inner, [...path, name.slice(0, MAX_KEY_LENGTH)]);
      else if (name && value !== undefined)
        values.set([...path, name].filter(Boolean).join("."), String(value));
    }
  }
  visit(skimSnbt(snbt.slice(Math.max(0, snbt.indexOf("{")))), []);
  return values;
}

/** Reads the card id and the holo flag from an item's custom data. The keys may be at any depth. */
export function readMark({ cardKey, holoKey }: ItemMark, snbt: string) {
  const values = [...valuesOf(snbt)];
  const at = (wanted: string) =>
    values.find(([path]) => path === wanted || path.endsWith(`.${wanted}`))?.[1];
  const card = at(cardKey);
  if (card === undefined || at(DISPLAY_KEY) !== undefined) return undefined;
  const holo = holoKey === "" ? undefined : at(holoKey);
  return { card, holo: holo !== undefined && !/^(0[bsl]?|false|no|normal|)$/i.test(holo) };
}

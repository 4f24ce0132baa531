import { loadComponents } from "../items/load";
import { savedForm } from "../items/saved-form";
import type { Item, Stack } from "../world/inventory";
import { SLOTS } from "../world/inventory";
import { isItem } from "../world/item-ids";
import { ITEM_TAGS } from "../world/registries";
import { readComponentId, readComponentValue } from "./components";
import type { Compound } from "./nbt";
import { contains, plain, same } from "./nbt";
import type { Reader } from "./reader";
import { readCompound, readTag } from "./snbt";

export type ItemTest = (stack: Stack) => boolean;

function readItemId(reader: Reader): string {
  const start = reader.at;
  const id = reader.id();
  return isItem(id, reader.release) ? id : reader.fail(`Unknown item '${id}'`, start);
}

export function readItem(reader: Reader): Item {
  const id = readItemId(reader);
  const components: Compound = new Map();
  if (!reader.take(/^\[/)) return { id, components };
  reader.entries("]", () => {
    const isRemoved = reader.release.since("1.21") && reader.accept("!");
    const name = readComponentId(reader);
    if (components.has(name)) {
      reader.fail(`Item component '${name}' was repeated, but only one value can be specified`);
    }
    if (isRemoved) return void components.set(`!${name}`, new Map());
    reader.expect("=");
    components.set(name, readComponentValue(reader, name));
  });
  return { id, components: loadComponents(id, components, reader.release) };
}

function readCountTest(reader: Reader): ItemTest {
  if (!reader.accept("~")) reader.expect("=");
  const wanted = plain(readTag(reader)) as number | { min?: number; max?: number };
  const { min = 0, max = Infinity } =
    typeof wanted === "number" ? { min: wanted, max: wanted } : wanted;
  return ({ count }) => count >= min && count <= max;
}

function readTest(reader: Reader): ItemTest {
  if (reader.accept("!")) {
    const test = readTest(reader);
    return (stack) => !test(stack);
  }
  if (reader.take(/^(minecraft:)?count\b/)) return readCountTest(reader);
  const name = readComponentId(reader);
  if (reader.accept("=")) {
    const wanted = savedForm(name, readComponentValue(reader, name), reader.release);
    return ({ components }) => same(components.get(name), wanted);
  }
  if (!reader.accept("~")) return ({ components }) => components.has(name);
  if (name !== "minecraft:custom_data") reader.fail(`Unknown item predicate '${name}'`);
  const part = readCompound(reader);
  return ({ components }) => contains(components.get(name) ?? new Map(), part);
}

function readItemIds(reader: Reader): string[] {
  const start = reader.at;
  if (!reader.take(/^#/)) return [readItemId(reader)];
  const tag = reader.id();
  return ITEM_TAGS.get(tag) ?? reader.fail(`Unknown item tag '${tag}'`, start);
}

export function readItemTest(reader: Reader): ItemTest {
  const ids = reader.take(/^\*/) ? undefined : readItemIds(reader);
  const conditions: ItemTest[][] = [];
  if (reader.take(/^\[/)) {
    reader.entries("]", () => {
      const alternatives = [readTest(reader)];
      while (reader.accept("|")) alternatives.push(readTest(reader));
      conditions.push(alternatives);
    });
  }
  return (stack) =>
    (ids?.includes(stack.id) ?? true) && conditions.every((any) => any.some((test) => test(stack)));
}

/** A slot or a range of them. The main hand depends on the slot that the player has selected. */
export function readSlots(reader: Reader, { single = false } = {}): (selected: number) => number[] {
  const start = reader.at;
  const name = reader.token();
  if (single && name.endsWith("*")) reader.fail(`Only single slots allowed, got '${name}'`, start);
  if (name === "weapon" || name === "weapon.mainhand") return (selected) => [selected];
  if (name === "weapon.*") return (selected) => [selected, ...(SLOTS.get("weapon.offhand") ?? [])];
  const slots = SLOTS.get(name) ?? reader.fail(`Unknown slot '${name}'`, start);
  return () => slots;
}

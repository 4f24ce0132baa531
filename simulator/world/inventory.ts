import type { Release } from "../release";
import { itemText } from "../syntax/components";
import type { Compound } from "../syntax/nbt";
import { compound, isNumber, numberTag, plain, same } from "../syntax/nbt";
import type { TextRun } from "../syntax/text";
import { textOf } from "../syntax/text";
import { defaultStackSize } from "./item-ids";

export type Item = { id: string; components: Compound };
export type Stack = Item & { count: number };
export type Inventory = Map<number, Stack>;

export const NO_STACK: Stack = { id: "minecraft:air", count: 0, components: new Map() };

const span = (first: number, length: number) => Array.from({ length }, (_, at) => first + at);

export const MAIN_SLOTS = span(0, 36);
export const OFFHAND = 40;
export const CURSOR = 41;
/** `clear` looks at every slot except those of the ender chest. */
export const CLEARED_SLOTS = span(0, 46);

export const SLOTS = new Map<string, number[]>([
  ...Object.entries({
    container: MAIN_SLOTS,
    hotbar: span(0, 9),
    inventory: span(9, 27),
    "player.crafting": span(42, 4),
    enderchest: span(46, 27),
  }).flatMap(([name, slots]): [string, number[]][] => [
    [`${name}.*`, slots],
    ...slots.map((slot, at): [string, number[]] => [`${name}.${at}`, [slot]]),
  ]),
  ["armor.*", span(36, 4)],
  ["weapon.offhand", [OFFHAND]],
  ["player.cursor", [CURSOR]],
]);

const componentOf = (item: Item, name: string) => item.components.get(`minecraft:${name}`);

export function stackSize(item: Item): number {
  const size = componentOf(item, "max_stack_size");
  return isNumber(size) ? size.value : defaultStackSize(item.id);
}

/** Tops up matching stacks, then fills free slots. Returns how many did not fit. */
export function addStack(inventory: Inventory, stack: Stack): number {
  let left = stack.count;
  const fill = (slot: number, already: number) => {
    const added = Math.min(left, stackSize(stack) - already);
    if (added > 0) inventory.set(slot, { ...stack, count: already + added });
    left -= Math.max(0, added);
  };
  for (const slot of [OFFHAND, ...MAIN_SLOTS]) {
    const held = inventory.get(slot);
    if (held?.id === stack.id && same(held.components, stack.components)) fill(slot, held.count);
  }
  for (const slot of MAIN_SLOTS) if (!inventory.has(slot)) fill(slot, 0);
  return left;
}

/** Takes up to `most` items out of a slot. */
export function takeFrom(inventory: Inventory, slot: number, most = Infinity): Stack | undefined {
  const stack = inventory.get(slot);
  if (!stack) return undefined;
  if (stack.count <= most) inventory.delete(slot);
  else inventory.set(slot, { ...stack, count: stack.count - most });
  return { ...stack, count: Math.min(most, stack.count) };
}

export const stackTag = ({ id, count, components }: Stack): Compound =>
  compound({ id, count: numberTag(count), components: components.size ? components : undefined });

function nameRuns(item: Item, release: Release): TextRun[] {
  const name = componentOf(item, "custom_name") ?? componentOf(item, "item_name");
  if (name !== undefined) return itemText(name, release);
  const words = item.id.replace(/^.*:/, "").replaceAll("_", " ");
  return [{ text: words.replace(/\b\w/g, (letter) => letter.toUpperCase()) }];
}

export const itemName = (item: Item, release: Release): string => textOf(nameRuns(item, release));

export type ItemView = ReturnType<typeof viewStack>;

/** What a player sees of a stack, plus its custom data. */
export function viewStack(stack: Stack, slot: number, release: Release) {
  const [lore, data, glint, model] = [
    "lore",
    "custom_data",
    "enchantment_glint_override",
    "item_model",
  ].map((name) => componentOf(stack, name));
  const loreRuns = (Array.isArray(lore) ? lore : []).map((line) => itemText(line, release));
  return {
    slot,
    id: stack.id,
    count: stack.count,
    name: itemName(stack, release),
    nameRuns: nameRuns(stack, release),
    lore: loreRuns.map(textOf),
    loreRuns,
    data: plain(data ?? new Map()) as Record<string, unknown>,
    glint: isNumber(glint) && glint.value !== 0,
    model: typeof model === "string" ? model : undefined,
  };
}

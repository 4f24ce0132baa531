import { readItem } from "../syntax/items";
import { numberIn } from "../syntax/nbt";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Stack } from "../world/inventory";
import { itemName, NO_STACK, stackSize } from "../world/inventory";
import type { Slots } from "./slots";
import { readHeldSlots } from "./slots";
import type { Command, Source } from "./source";
import { fail, report, whom } from "./source";

const stackIn = ({ inventory, slots: [slot = 0] }: Slots) => inventory.get(slot) ?? NO_STACK;

const clamped = (stack: Stack): Stack => ({
  ...stack,
  count: Math.min(stack.count, stackSize(stack)),
});

/** Two item modifiers are simulated: `set_count`, and `set_components` when it only removes some. */
function readModifier(reader: Reader): (stack: Stack) => Stack {
  const start = reader.at;
  const modifier = readCompound(reader);
  const type = modifier.get(reader.release.since("26.3") ? "type" : "function");
  const [count, changes] = [numberIn(modifier.get("count")), modifier.get("components")];
  if (type === "minecraft:set_count" && count !== undefined && !modifier.has("add"))
    return (stack) => clamped({ ...stack, count });
  const keys = changes instanceof Map ? [...changes.keys()] : [];
  if (type !== "minecraft:set_components" || !keys.every((key) => key.startsWith("!")))
    reader.failArgument(start);
  return (stack) => {
    const kept = [...stack.components].filter(([name]) => !keys.includes(`!${name}`));
    return clamped({ ...stack, components: new Map(kept) });
  };
}

/** An empty slot is a source like any other: it empties the target. */
function readReplacement(reader: Reader): (source: Source) => Stack {
  if (reader.literal("with", "from") === "with") {
    const item = readItem(reader.argument());
    const count = reader.optional(() => reader.integer(1)) ?? 1;
    return () =>
      count > stackSize(item)
        ? fail(`${item.id} can only stack up to ${stackSize(item)}`)
        : { ...item, count };
  }
  const find = readHeldSlots(reader, { role: "Source", oneHolder: true, oneSlot: true });
  const modify = reader.optional(readModifier) ?? ((stack: Stack) => stack);
  return (source) => modify(find(source).map(stackIn)[0] ?? NO_STACK);
}

/** A container cuts a stack down to its stack size, and the rest is lost. A player's slot does not. */
function put({ inventory, slots: [slot = 0], isBlock }: Slots, stack: Stack): Stack {
  if (stack.id === NO_STACK.id || stack.count <= 0) inventory.delete(slot);
  else inventory.set(slot, isBlock ? clamped(stack) : stack);
  return stack;
}

/** The game lets data packs and plugins see a player's slot change before the next command runs. */
function react({ world: { quirks } }: Source, target: Slots, before: Stack): void {
  const {
    inventory,
    slots: [slot = 0],
    isBlock,
  } = target;
  if (isBlock) return;
  if (stackIn(target).id === quirks.absorbsItem) inventory.delete(slot);
  const spare = [...inventory].find(([, { id }]) => id === before.id);
  if (!quirks.refillsSlots || inventory.has(slot) || !spare) return;
  inventory.delete(spare[0]);
  inventory.set(slot, spare[1]);
}

export const item: Command = (reader, { release }) => {
  const isModified = reader.literal("replace", "modify") === "modify";
  const find = readHeldSlots(reader, { role: "Target", oneSlot: true });
  const modify = isModified ? readModifier(reader.argument()) : undefined;
  const findReplacement = isModified ? undefined : readReplacement(reader);
  return (source) => {
    const [targets, replacement = NO_STACK] = [find(source), findReplacement?.(source)];
    const [stack = NO_STACK] = targets.map((one) => {
      const before = stackIn(one);
      const after = put(one, modify?.(before) ?? replacement);
      react(source, one, before);
      return after;
    });
    const where = `${targets[0]?.isBlock ? "at" : "on"} ${whom(targets, "entities")}`;
    return report(
      source,
      `Replaced a slot ${where} with [${itemName(stack, release)}]`,
      targets.length,
    );
  };
};

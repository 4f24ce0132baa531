import { readItem, readItemTest, readSlots } from "../syntax/items";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Stack } from "../world/inventory";
import { addStack, CLEARED_SLOTS, itemName, stackSize, takeFrom } from "../world/inventory";
import type { Command, Source } from "./source";
import { fail, report, whom } from "./source";
import { readEntities, readPlayers } from "./targets";

const AIR: Stack = { id: "minecraft:air", count: 0, components: new Map() };

/** A full inventory is a success too: the surplus falls on the ground, or vanishes in creative. */
export const give: Command = (reader, world) => {
  const find = readPlayers(reader.argument());
  const item = readItem(reader.argument());
  const count = reader.optional(() => reader.integer(1)) ?? 1;
  return (source) => {
    const [players, most] = [find(source), stackSize(item) * 100];
    const name = `[${itemName(item, world.release)}]`;
    if (count > most) {
      const refusal = `Can't give more than ${most} of ${name}`;
      if (world.release.since("26.3")) fail(refusal);
      // Before 26.3, the game prints the refusal, but `execute store success` still sees a success.
      source.output(refusal);
      return 0;
    }
    for (const { data } of item.id === AIR.id ? [] : players) {
      const left = addStack(data.inventory, { ...item, count });
      if (left > 0 && data.gameMode !== "creative") world.ground.push({ ...item, count: left });
    }
    return report(source, `Gave ${count} ${name} to ${whom(players, "players")}`, players.length);
  };
};

export const clear: Command = (reader, world) => {
  const find = readPlayers(reader.argument());
  const matches = reader.optional(readItemTest) ?? (() => true);
  const most = reader.optional(() => reader.integer(0)) ?? Infinity;
  return (source) => {
    const players = find(source);
    let total = 0;
    for (const { inventory } of players.map(({ data }) => data)) {
      let found = 0;
      for (const slot of CLEARED_SLOTS) {
        const stack = inventory.get(slot);
        if (!stack || !matches(stack)) continue;
        found += most === 0 ? stack.count : (takeFrom(inventory, slot, most - found)?.count ?? 0);
      }
      total += found;
    }
    const who = (name: string) =>
      players.length === 1 ? `player ${name}` : `${players.length} players`;
    const { name, displayName } = players[0];
    if (total === 0) {
      fail(`No items were found on ${who(world.release.since("26.3") ? displayName : name)}`);
    }
    const done =
      most === 0 ? `Found ${total} matching item(s) on` : `Removed ${total} item(s) from`;
    return report(source, `${done} ${who(displayName)}`, total);
  };
};

function readReplacement(reader: Reader): (source: Source) => Stack {
  if (reader.literal("with", "from") === "with") {
    const item = readItem(reader.argument());
    const count = reader.optional(() => reader.integer(1)) ?? 1;
    return () =>
      count > stackSize(item)
        ? fail(`${item.id} can only stack up to ${stackSize(item)}`)
        : { ...item, count };
  }
  reader.literal("entity");
  const find = readEntities(reader.argument(), { single: true });
  const slots = readSlots(reader.argument(), { single: true });
  return (source) => {
    const [{ data }] = find(source);
    return data.inventory.get(slots(data.selected)[0] ?? 0) ?? AIR;
  };
}

/** Reads the one item modifier that is simulated: `set_components`, when it only removes some. */
function readRemoval(reader: Reader): (stack: Stack) => Stack {
  const start = reader.argument().at;
  const modifier = readCompound(reader);
  const changes = modifier.get("components");
  const keys = changes instanceof Map ? [...changes.keys()] : [];
  const type = modifier.get(reader.release.since("26.3") ? "type" : "function");
  if (type !== "minecraft:set_components" || !keys.every((key) => key.startsWith("!")))
    reader.failArgument(start);
  return (stack) => ({
    ...stack,
    components: new Map([...stack.components].filter(([name]) => !keys.includes(`!${name}`))),
  });
}

const modifyItem: Command = (reader, world) => {
  reader.literal("entity");
  const find = readEntities(reader.argument(), { single: true });
  const [slots, modify] = [readSlots(reader.argument(), { single: true }), readRemoval(reader)];
  return (source) => {
    const [{ data, displayName }] = find(source);
    const [slot = 0] = slots(data.selected);
    const stack = modify(data.inventory.get(slot) ?? AIR);
    if (stack.count > 0) data.inventory.set(slot, stack);
    return report(
      source,
      `Replaced a slot on ${displayName} with [${itemName(stack, world.release)}]`,
    );
  };
};

export const item: Command = (reader, world) => {
  if (reader.literal("replace", "modify") === "modify") return modifyItem(reader, world);
  reader.literal("entity");
  const find = readEntities(reader.argument());
  const slots = readSlots(reader.argument(), { single: true });
  const replacement = readReplacement(reader);
  return (source) => {
    const [players, stack] = [find(source), replacement(source)];
    for (const { data } of players) {
      for (const slot of slots(data.selected)) {
        if (stack.id === AIR.id) data.inventory.delete(slot);
        else data.inventory.set(slot, stack);
      }
    }
    const change = `${whom(players, "entities")} with [${itemName(stack, world.release)}]`;
    return report(source, `Replaced a slot on ${change}`, players.length);
  };
};

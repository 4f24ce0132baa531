import { readItem, readItemTest } from "../syntax/items";
import {
  addStack,
  CLEARED_SLOTS,
  itemName,
  NO_STACK,
  stackSize,
  takeFrom,
} from "../world/inventory";
import type { Command } from "./source";
import { fail, report, whom } from "./source";
import { readPlayers } from "./targets";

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
    for (const { data } of item.id === NO_STACK.id ? [] : players) {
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
    for (const player of players) {
      const { inventory } = player.data;
      let found = 0;
      for (const slot of CLEARED_SLOTS) {
        const stack = inventory.get(slot);
        if (!stack || !matches(stack)) continue;
        // `clear` shrinks the stack itself, so there is nothing left to throw.
        if (stack === player.aimed && found < most) player.aimed = undefined;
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

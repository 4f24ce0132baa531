import { loadStack } from "../items/load";
import type { Quirks } from "../items/quirks";
import { spoil } from "../items/quirks";
import type { Release } from "../release";
import type { ServerLog } from "../server/log";
import type { Compound } from "../syntax/nbt";
import { compound, compoundsIn, numberIn, numberTag } from "../syntax/nbt";
import type { Position } from "../world/character";
import type { Inventory } from "../world/inventory";
import { stackTag } from "../world/inventory";
import type { BlockState } from "./states";

/** A container has `items`, and `extra` holds the rest of its block entity, such as its lock. */
export type Block = BlockState & { items?: Inventory; extra?: Compound };

export const CONTAINER_SLOTS = 27;
const CONTAINERS = new Set(["minecraft:barrel", "minecraft:chest", "minecraft:trapped_chest"]);
const EXTRA_KEYS = ["CustomName", "Lock", "lock"];

export const isContainer = ({ id }: BlockState): boolean => CONTAINERS.has(id);

export function blockEntityTag(
  { id, items, extra }: Block,
  [x, y, z]: Position,
): Compound | undefined {
  if (!items) return undefined;
  const saved = [...items]
    .sort(([a], [b]) => a - b)
    .map(([slot, stack]) => stackTag(stack).set("Slot", numberTag(slot, "b")));
  const place = { x: numberTag(x), y: numberTag(y), z: numberTag(z) };
  return compound({ ...Object.fromEntries(extra ?? []), ...place, id, Items: saved });
}

/** Replaces a container's contents. Of what it cannot read, the game tells only its log. */
export function loadBlockEntity(
  { release, log, quirks = {} }: { release: Release; log?: ServerLog; quirks?: Quirks },
  block: Block,
  tag: Compound,
): void {
  if (!block.items) return;
  const complain = (problem: string) =>
    log?.write(`Tried to load invalid item: '${problem}'`, "Server thread", "ERROR");
  block.items.clear();
  block.extra = new Map([...tag].filter(([key]) => EXTRA_KEYS.includes(key)));
  for (const saved of compoundsIn(tag.get("Items"))) {
    const [slot, spoiled] = [(numberIn(saved.get("Slot")) ?? 0) & 255, spoil(saved, quirks)];
    const stack = spoiled && loadStack(spoiled, release, complain);
    if (stack && slot < CONTAINER_SLOTS) block.items.set(slot, stack);
  }
}

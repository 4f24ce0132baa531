import { loadStack } from "../items/load";
import { spoil } from "../items/quirks";
import type { Compound } from "../syntax/nbt";
import { compound, compoundsIn, numberIn, numberTag } from "../syntax/nbt";
import type { Position } from "./character";
import { SPAWN } from "./character";
import type { Inventory } from "./inventory";
import { stackTag } from "./inventory";
import type { World } from "./world";

export type Place = { dimension: string; position: Position };
export type BlockState = { id: string; properties: Record<string, string> };
/** A container has `items`, and `extra` holds the rest of its block entity, such as its lock. */
export type Block = BlockState & { items?: Inventory; extra?: Compound };

export const AIR: BlockState = { id: "minecraft:air", properties: {} };
export const CONTAINER_SLOTS = 27;
const CONTAINERS = ["minecraft:barrel", "minecraft:chest"];
const EXTRA_KEYS = ["CustomName", "Lock", "lock"];

/** The blocks that the simulator knows, each with the default values of its properties. */
export const BLOCKS = new Map(
  Object.entries<BlockState["properties"]>({
    ...{ air: {}, cave_air: {}, void_air: {}, bedrock: {}, stone: {}, dirt: {}, glass: {} },
    ...{ obsidian: {}, structure_void: {}, barrier: { waterlogged: "false" } },
    barrel: { facing: "north", open: "false" },
    chest: { facing: "north", type: "single", waterlogged: "false" },
  }).map(([name, properties]) => [`minecraft:${name}`, properties]),
);

export const isAir = ({ id }: BlockState): boolean => /[:_]air$/.test(id);

const heightsOf = (dimension: string) =>
  dimension === "minecraft:overworld" ? { bottom: -64, top: 319 } : { bottom: 0, top: 255 };

export function isInWorld({ dimension, position: [x, y, z] }: Place): boolean {
  const { bottom, top } = heightsOf(dimension);
  return y >= bottom && y <= top && [x, z].every((one) => one >= -30e6 && one < 30e6);
}

const keyOf = ({ dimension, position }: Place) => `${dimension} ${position.join(" ")}`;

/** Where nothing was placed, the world is stone on a floor of bedrock, up to the spawn's height. */
export function blockAt({ blocks }: World, place: Place): Block {
  const y = place.position[1];
  const ground = y === heightsOf(place.dimension).bottom ? "minecraft:bedrock" : "minecraft:stone";
  return blocks.get(keyOf(place)) ?? (y < SPAWN[1] ? { id: ground, properties: {} } : AIR);
}

export function spill(world: World, { items }: Block): void {
  world.ground.push(...(items?.values() ?? []));
  items?.clear();
}

/** Returns false if the block is already there. A container that only turns keeps its contents. */
export function setBlock(
  world: World,
  place: Place,
  { id, properties: chosen }: BlockState,
): boolean {
  const [old, properties] = [blockAt(world, place), { ...BLOCKS.get(id), ...chosen }];
  const isKept = ([name, value]: [string, string]) => old.properties[name] === value;
  if (!isInWorld(place) || (old.id === id && Object.entries(properties).every(isKept)))
    return false;
  const fresh: Block = CONTAINERS.includes(id)
    ? { id, properties, items: new Map() }
    : { id, properties };
  world.blocks.set(keyOf(place), old.id === id ? { ...old, properties } : fresh);
  return true;
}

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
  { release, log, quirks }: World,
  block: Block,
  tag: Compound,
): void {
  if (!block.items) return;
  const complain = (problem: string) =>
    log.write(`Tried to load invalid item: '${problem}'`, "Server thread", "ERROR");
  block.items.clear();
  block.extra = new Map([...tag].filter(([key]) => EXTRA_KEYS.includes(key)));
  for (const saved of compoundsIn(tag.get("Items"))) {
    const [slot, spoiled] = [(numberIn(saved.get("Slot")) ?? 0) & 255, spoil(saved, quirks)];
    const stack = spoiled && loadStack(spoiled, release, complain);
    if (stack && slot < CONTAINER_SLOTS) block.items.set(slot, stack);
  }
}

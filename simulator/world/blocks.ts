import type { Block } from "../terrain/containers";
import { falls, isSolid, needsFloor } from "../terrain/shapes";
import type { BlockState } from "../terrain/states";
import { AIR, isAir } from "../terrain/states";
import type { Position } from "./character";
import type { Stack } from "./inventory";
import { isItem } from "./item-ids";
import { isFromPack } from "./registries";
import type { World } from "./world";

export type Place = { dimension: string; position: Position };

export const shifted = ({ dimension, position: [x, y, z] }: Place, up: number): Place => ({
  dimension,
  position: [x, y + up, z],
});

export function isInWorld({ dimensions }: World, { dimension, position: [x, y, z] }: Place) {
  const { minY, height } = dimensions.get(dimension);
  return y >= minY && y < minY + height && [x, z].every((one) => one >= -30e6 && one < 30e6);
}

export const blockAt = ({ dimensions }: World, { dimension, position: [x, y, z] }: Place): Block =>
  dimensions.get(dimension).chunks.at(x, z).blockAt(x, y, z);

function dropAt(world: World, { dimension, position: [x, y, z] }: Place, stack: Stack): void {
  world.entities.drop(stack, { dimension, position: [x + 0.5, y + 0.25, z + 0.5] });
}

export function spill(world: World, place: Place): void {
  const { items } = blockAt(world, place);
  for (const stack of items?.values() ?? []) dropAt(world, place, stack);
  items?.clear();
}

/** Returns false if the block is already there. A container that only turns keeps its contents. */
export function setBlock(world: World, place: Place, state: BlockState): boolean {
  const [x, y, z] = place.position;
  const { chunks } = world.dimensions.get(place.dimension);
  const isChanged = isInWorld(world, place) && chunks.at(x, z).set(x, y, z, state);
  if (isChanged && isFromPack(place.dimension)) updateAround(world, place, state);
  return isChanged;
}

/** Even under a `fill`, a plant or a torch that loses its floor breaks, and drops its item. */
function updateAround(world: World, place: Place, state: BlockState): void {
  if (falls(state)) world.looseBlocks.push(place);
  if (isSolid(state)) return;
  const over = shifted(place, 1);
  const block = blockAt(world, over);
  if (falls(block)) world.looseBlocks.push(over);
  else if (block.id !== state.id && needsFloor(block)) destroyBlock(world, over);
}

/** Breaks a block, which drops its contents and the item of its own name. False if it was air. */
export function destroyBlock(world: World, place: Place): boolean {
  const block = blockAt(world, place);
  if (isAir(block)) return false;
  spill(world, place);
  if (isItem(block.id, world.release) && world.rule("block_drops", place.dimension))
    dropAt(world, place, { id: block.id, count: 1, components: new Map() });
  return setBlock(world, place, AIR);
}

import type { Block } from "../terrain/containers";
import type { BlockState } from "../terrain/states";
import type { Position } from "./character";
import type { World } from "./world";

export type Place = { dimension: string; position: Position };

export function isInWorld({ dimensions }: World, { dimension, position: [x, y, z] }: Place) {
  const { minY, height } = dimensions.get(dimension);
  return y >= minY && y < minY + height && [x, z].every((one) => one >= -30e6 && one < 30e6);
}

export const blockAt = ({ dimensions }: World, { dimension, position: [x, y, z] }: Place): Block =>
  dimensions.get(dimension).chunks.at(x, z).blockAt(x, y, z);

export function spill(world: World, { items }: Block): void {
  world.ground.push(...(items?.values() ?? []));
  items?.clear();
}

/** Returns false if the block is already there. A container that only turns keeps its contents. */
export function setBlock(world: World, place: Place, state: BlockState): boolean {
  const [x, y, z] = place.position;
  const { chunks } = world.dimensions.get(place.dimension);
  return isInWorld(world, place) && chunks.at(x, z).set(x, y, z, state);
}

import { readPosition } from "../syntax/position";
import type { Reader } from "../syntax/reader";
import { blockOf } from "../terrain/box";
import type { Place } from "../world/blocks";
import { isInWorld } from "../world/blocks";
import type { Source } from "./source";
import { fail } from "./source";

export const NOT_LOADED = "That position is not loaded";
export const OUT_OF_WORLD = "That position is out of this world!";

export const printPlace = ({ position }: Place): string => position.join(", ");

/** A block's position, which must be loaded and inside the world when the command runs. */
export function readLoadedPlace(reader: Reader): (source: Source) => Place {
  const find = readPosition(reader, { block: true });
  return ({ world, dimension, position: origin }) => {
    const place = { dimension, position: blockOf(find(origin)) };
    if (!world.loading.hasBlocks(dimension, place.position[0], place.position[2])) fail(NOT_LOADED);
    return isInWorld(world, place) ? place : fail(OUT_OF_WORLD);
  };
}

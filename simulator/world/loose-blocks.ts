import { falls } from "../terrain/shapes";
import { AIR, hasTag } from "../terrain/states";
import type { Place } from "./blocks";
import { blockAt, isInWorld, setBlock, shifted } from "./blocks";
import type { World } from "./world";

/**
 * Lets sand and its like fall, if they were placed or uncovered since the last tick. The game takes
 * a moment over it. Here, each block lands at once, or is lost in the void.
 */
export function tickLooseBlocks(world: World): void {
  const isFree = (place: Place) => hasTag(blockAt(world, place), "replaceable");
  for (const start of world.looseBlocks.splice(0)) {
    const block = blockAt(world, start);
    if (!falls(block) || !isFree(shifted(start, -1))) continue;
    setBlock(world, start, AIR);
    let end = start;
    while (isInWorld(world, end) && isFree(shifted(end, -1))) end = shifted(end, -1);
    setBlock(world, end, block);
  }
}

import type { Block } from "../terrain/containers";
import { stateOf } from "../terrain/states";
import { blockAt, setBlock } from "./blocks";
import type { World } from "./world";

type Earlier = { blocks: Map<string, Block>; dataVersion?: number };

/** An earlier simulator saved its blocks in one file, each by "dimension x y z". Demos have some. */
export function adoptEarlierBlocks(world: World): void {
  const { blocks, dataVersion } = world.saves.read<Earlier>("chunks", { blocks: new Map() });
  if (blocks.size === 0) return;
  for (const [key, { id, properties, items, extra }] of blocks) {
    const [dimension = "", x, y, z] = key.split(" ");
    const place = { dimension, position: [Number(x), Number(y), Number(z)] as const };
    setBlock(world, place, stateOf(id, properties));
    if (!items) continue;
    world.upgrade(items, dataVersion);
    Object.assign(blockAt(world, place), { items, extra });
  }
  world.save(["chunks"]);
  world.saves.write("chunks", { blocks: new Map() });
}

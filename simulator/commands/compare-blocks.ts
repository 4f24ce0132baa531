import { same } from "../syntax/nbt";
import type { Reader } from "../syntax/reader";
import { boxBetween, forEachIn, volumeOf } from "../terrain/box";
import type { Block } from "../terrain/containers";
import { blockEntityTag } from "../terrain/containers";
import { AIR } from "../terrain/states";
import { readLoadedPlace } from "./places";
import type { Source } from "./source";
import { fail } from "./source";

const MOST_COMPARED = 32_768;

const contentsOf = (block: Block) => blockEntityTag(block, [0, 0, 0]);

/** `execute if blocks`. It counts the blocks compared, which `masked` limits to those not of air. */
export function compareBlocks(reader: Reader) {
  const [findStart, findEnd] = [readLoadedPlace(reader), readLoadedPlace(reader)];
  const findOther = readLoadedPlace(reader);
  const isMasked = reader.literal("all", "masked") === "masked";
  return (source: Source): false | { count: number } => {
    const box = boxBetween(findStart(source).position, findEnd(source).position);
    const [[toX, toY, toZ], volume] = [findOther(source).position, volumeOf(box)];
    if (volume > MOST_COMPARED)
      fail(`Too many blocks in the specified area (maximum ${MOST_COMPARED}, specified ${volume})`);
    const { chunks } = source.world.dimensions.get(source.dimension);
    const at = (x: number, y: number, z: number) => chunks.at(x, z).blockAt(x, y, z);
    const [east, up, south] = [toX - box.min[0], toY - box.min[1], toZ - box.min[2]];
    const tally = { count: 0, different: 0 };
    forEachIn(box, (x, y, z) => {
      const own = at(x, y, z);
      if (isMasked && own === AIR) return;
      const other = at(x + east, y + up, z + south);
      const isAlike =
        own === other || (own.number === other.number && same(contentsOf(own), contentsOf(other)));
      tally[isAlike ? "count" : "different"] += 1;
    });
    return tally.different === 0 && { count: tally.count };
  };
}

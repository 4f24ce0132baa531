import type { BlockTest, WrittenBlock } from "../syntax/blocks";
import { readBlock, readBlockTest } from "../syntax/blocks";
import { same } from "../syntax/nbt";
import type { Reader } from "../syntax/reader";
import type { Box } from "../terrain/box";
import { boxBetween, forEachIn, volumeOf } from "../terrain/box";
import { blockEntityTag, isContainer, loadBlockEntity } from "../terrain/containers";
import { AIR, isAir } from "../terrain/states";
import type { Place } from "../world/blocks";
import { blockAt, destroyBlock, setBlock, spill } from "../world/blocks";
import { findStructure } from "../world/structures";
import type { World } from "../world/world";
import { NOT_LOADED, printPlace, readLoadedPlace } from "./places";
import type { Command } from "./source";
import { fail, report } from "./source";

const EMPTY: WrittenBlock = { state: AIR, chosen: {} };

/** What `setblock` and `fill` do to one block. A container that they replace drops nothing. */
function put(world: World, place: Place, { state, nbt }: WrittenBlock): boolean {
  const isRecent = world.release.since("1.21.5");
  // Before 1.21.5, a container is emptied first, even if the command then fails.
  if (!isRecent) blockAt(world, place).items?.clear();
  const isChanged = setBlock(world, place, state);
  if (!nbt || !(isChanged || isRecent)) return isChanged;
  const block = blockAt(world, place);
  const before = blockEntityTag(block, place.position);
  loadBlockEntity(world, block, nbt);
  return isChanged || !same(before, blockEntityTag(block, place.position));
}

function readMode(reader: Reader, ...modes: string[]): string {
  const strict = reader.release.since("1.21.5") ? ["strict"] : [];
  return reader.done ? "replace" : reader.literal("destroy", ...strict, ...modes);
}

const setblock: Command = (reader, world) => {
  const [find, block] = [readLoadedPlace(reader), readBlock(reader.argument())];
  const mode = readMode(reader, "replace", "keep");
  return (source) => {
    const place = find(source);
    if (mode === "destroy") destroyBlock(world, place);
    const isDone = mode === "destroy" && isAir(block.state);
    const isKept = mode === "keep" && !isAir(blockAt(world, place));
    if (!isDone && (isKept || !put(world, place, block))) fail("Could not set the block");
    return report(source, `Changed the block at ${printPlace(place)}`);
  };
};

/** From 1.21.5, another mode may follow the filter of `replace`. */
function readFillMode(reader: Reader): { mode: string; filter?: BlockTest } {
  const mode = readMode(reader, "replace", "keep", "hollow", "outline");
  if (mode === "keep") return { mode, filter: isAir };
  if (mode !== "replace" || reader.done) return { mode };
  const filter = readBlockTest(reader.argument());
  const next = reader.release.since("1.21.5") ? readMode(reader, "hollow", "outline") : mode;
  return { mode: next, filter };
}

const isWithinFaces = ({ min, max }: Box, x: number, y: number, z: number) =>
  x > min[0] && x < max[0] && y > min[1] && y < max[1] && z > min[2] && z < max[2];

/** Only the two corners must be loaded. The game loads the other chunks as it reaches them. */
const fill: Command = (reader, world) => {
  const [findFrom, findTo] = [readLoadedPlace(reader), readLoadedPlace(reader)];
  const [block, { mode, filter }] = [readBlock(reader.argument()), readFillMode(reader)];
  const inner = mode === "hollow" ? EMPTY : mode === "outline" ? undefined : block;
  return (source) => {
    const { dimension } = source;
    const box = boxBetween(findFrom(source).position, findTo(source).position);
    const [volume, most] = [volumeOf(box), world.numberRule("max_block_modifications", dimension)];
    if (volume > most)
      fail(`Too many blocks in the specified area (maximum ${most}, specified ${volume})`);
    const { chunks } = world.dimensions.get(dimension);
    let filled = 0;
    forEachIn(box, (x, y, z) => {
      const written = isWithinFaces(box, x, y, z) ? inner : block;
      const old = chunks.at(x, z).stateAt(x, y, z);
      const isLeftAlone = old === AIR || (mode !== "destroy" && !isContainer(old));
      if (!written || (old === written.state && isLeftAlone)) return;
      const place: Place = { dimension, position: [x, y, z] };
      if (filter && !filter(blockAt(world, place), place.position)) return;
      // Before 1.21.5, a block that is destroyed to leave air is not counted.
      const counts =
        mode === "destroy" && destroyBlock(world, place) && world.release.since("1.21.5");
      if (put(world, place, written) || counts) filled += 1;
    });
    if (filled === 0) fail("No blocks were filled");
    return report(source, `Successfully filled ${filled} block(s)`, filled);
  };
};

const place: Command = (reader, world) => {
  reader.literal("template");
  const [id, find] = [reader.argument().id(), readLoadedPlace(reader)];
  return (source) => {
    const corner = find(source);
    const {
      dimension,
      position: [x, y, z],
    } = corner;
    const { size, blocks } =
      findStructure(world, id) ?? fail(`There is no template with id "${id}"`);
    // The game checks one block further than the structure reaches.
    if (!world.loading.hasBlocks(dimension, x + size[0], z + size[2])) fail(NOT_LOADED);
    if (blocks.length === 0 || size.some((side) => side < 1)) fail("Failed to place template");
    for (const { offset, state, nbt } of blocks) {
      const at: Place = { dimension, position: [x + offset[0], y + offset[1], z + offset[2]] };
      // A block with data wipes out the container that was there. Any other makes it spill.
      if (nbt) setBlock(world, at, AIR);
      else if (blockAt(world, at).id !== state.id) spill(world, at);
      if (setBlock(world, at, state) && nbt) loadBlockEntity(world, blockAt(world, at), nbt);
    }
    return report(source, `Loaded template "${id}" at ${printPlace(corner)}`);
  };
};

export const BLOCK_COMMANDS = { fill, place, setblock };

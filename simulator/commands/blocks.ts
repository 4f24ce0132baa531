import { same } from "../syntax/nbt";
import type { Reader } from "../syntax/reader";
import type { Place } from "../world/blocks";
import {
  AIR,
  blockAt,
  blockEntityTag,
  isAir,
  loadBlockEntity,
  setBlock,
  spill,
} from "../world/blocks";
import type { Position } from "../world/character";
import { findStructure } from "../world/structures";
import type { World } from "../world/world";
import type { BlockTest } from "./places";
import { NOT_LOADED, printPlace, readBlock, readBlockTest, readLoadedPlace } from "./places";
import type { Command } from "./source";
import { fail, report } from "./source";

const MOST_FILLED = 32_768;

type Written = ReturnType<typeof readBlock>;

/** What `setblock` and `fill` do to one block. Unless it is destroyed, a container drops nothing. */
function put(world: World, place: Place, { state, nbt }: Written, isDestroyed: boolean): boolean {
  const old = blockAt(world, place);
  const isRecent = world.release.since("1.21.5");
  if (isDestroyed) {
    spill(world, old);
    if (old.items) world.ground.push({ id: old.id, count: 1, components: new Map() });
    if (setBlock(world, place, AIR) && isAir(state)) return true;
  }
  // Before 1.21.5, a container is emptied first, even if the command then fails.
  if (!isRecent) old.items?.clear();
  const isChanged = setBlock(world, place, state);
  if (!nbt || !(isChanged || isRecent)) return isChanged;
  const block = blockAt(world, place);
  const before = blockEntityTag(block, place.position);
  loadBlockEntity(world, block, nbt);
  return isChanged || !same(before, blockEntityTag(block, place.position));
}

function readMode(reader: Reader, ...more: string[]): string {
  const strict = reader.release.since("1.21.5") ? ["strict"] : [];
  return reader.done ? "replace" : reader.literal("replace", "destroy", "keep", ...strict, ...more);
}

const setblock: Command = (reader, world) => {
  const [find, block, mode] = [readLoadedPlace(reader), readBlock(reader), readMode(reader)];
  return (source) => {
    const place = find(source);
    const isKept = mode === "keep" && !isAir(blockAt(world, place));
    if (isKept || !put(world, place, block, mode === "destroy")) fail("Could not set the block");
    return report(source, `Changed the block at ${printPlace(place)}`);
  };
};

const span = (a: number, b: number) =>
  Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);

const fill: Command = (reader, world) => {
  const [findFrom, findTo] = [readLoadedPlace(reader), readLoadedPlace(reader)];
  const [block, mode] = [readBlock(reader), readMode(reader, "hollow", "outline")];
  const filter = mode === "replace" && !reader.done ? readBlockTest(reader) : undefined;
  const isReplaced: BlockTest = filter ?? (mode === "keep" ? isAir : () => true);
  return (source) => {
    const [from, to] = [findFrom(source).position, findTo(source).position];
    const [xs, ys, zs] = [span(from[0], to[0]), span(from[1], to[1]), span(from[2], to[2])];
    const volume = xs.length * ys.length * zs.length;
    if (volume > MOST_FILLED)
      fail(`Too many blocks in the specified area (maximum ${MOST_FILLED}, specified ${volume})`);
    const positions = xs.flatMap((x) => ys.flatMap((y) => zs.map((z): Position => [x, y, z])));
    const { length } = positions.filter((position) => {
      const place = { dimension: source.dimension, position };
      const isInside = position.every((one, axis) => one !== from[axis] && one !== to[axis]);
      if ((isInside && mode === "outline") || !isReplaced(blockAt(world, place), position))
        return false;
      const written = isInside && mode === "hollow" ? { state: AIR, nbt: undefined } : block;
      return put(world, place, written, mode === "destroy");
    });
    if (length === 0) fail("No blocks were filled");
    return report(source, `Successfully filled ${length} block(s)`, length);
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
    if (!world.isLoaded(dimension, x + size[0], z + size[2])) fail(NOT_LOADED);
    if (blocks.length === 0 || size.some((side) => side < 1)) fail("Failed to place template");
    for (const { offset, state, nbt } of blocks) {
      const at: Place = { dimension, position: [x + offset[0], y + offset[1], z + offset[2]] };
      // A block with data wipes out the container that was there. Any other makes it spill.
      if (nbt) setBlock(world, at, AIR);
      else if (blockAt(world, at).id !== state.id) spill(world, blockAt(world, at));
      if (setBlock(world, at, state) && nbt) loadBlockEntity(world, blockAt(world, at), nbt);
    }
    return report(source, `Loaded template "${id}" at ${printPlace(corner)}`);
  };
};

export const BLOCK_COMMANDS = { fill, place, setblock };

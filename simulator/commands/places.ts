import { contains } from "../syntax/nbt";
import { readPosition } from "../syntax/position";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Block, BlockState, Place } from "../world/blocks";
import { blockEntityTag, BLOCKS, isAir, isInWorld } from "../world/blocks";
import type { Position } from "../world/character";
import type { Source } from "./source";
import { fail } from "./source";

export const NOT_LOADED = "That position is not loaded";

export const printPlace = ({ position }: Place): string => position.join(", ");

/** A block's position, which must be loaded and inside the world when the command runs. */
export function readLoadedPlace(reader: Reader): (source: Source) => Place {
  const find = readPosition(reader, { block: true });
  return ({ world, dimension, position: origin }) => {
    const [x, y, z] = find(origin);
    const place = { dimension, position: [Math.floor(x), Math.floor(y), Math.floor(z)] as const };
    if (!world.isLoaded(dimension, x, z)) fail(NOT_LOADED);
    return isInWorld(place) ? place : fail("That position is out of this world!");
  };
}

/** Reads a block such as `barrel[facing=up]{Items:[]}`. */
export function readBlock(reader: Reader) {
  const start = reader.argument().at;
  const id = reader.id();
  const known = BLOCKS.get(id) ?? reader.fail(`Unknown block type '${id}'`, start);
  const state: BlockState = { id, properties: {} };
  const readProperty = () => {
    const name = reader.word();
    if (!Object.hasOwn(known, name)) reader.fail(`Block ${id} does not have property '${name}'`);
    reader.expect("=");
    state.properties[name] = reader.word();
  };
  if (reader.take(/^\[/)) reader.entries("]", readProperty);
  return { state, nbt: reader.next === "{" ? readCompound(reader) : undefined };
}

export type BlockTest = (block: Block, position: Position) => boolean;

export function readBlockTest(reader: Reader): BlockTest {
  if (reader.take(/^ #(minecraft:)?air\b/)) return isAir;
  const { state, nbt } = readBlock(reader);
  return (block, position) =>
    block.id === state.id &&
    Object.entries(state.properties).every(([name, value]) => block.properties[name] === value) &&
    (!nbt || contains(blockEntityTag(block, position), nbt));
}

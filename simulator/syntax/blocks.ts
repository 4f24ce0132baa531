import type { Block } from "../terrain/containers";
import { blockEntityTag } from "../terrain/containers";
import type { BlockState, Properties } from "../terrain/states";
import { BLOCK_TAGS, choicesOf, stateOf } from "../terrain/states";
import type { Position } from "../world/character";
import type { Compound } from "./nbt";
import { contains } from "./nbt";
import type { Reader } from "./reader";
import { readCompound } from "./snbt";

/** `chosen` holds only the properties that were written. */
export type WrittenBlock = { state: BlockState; chosen: Properties; nbt?: Compound };

/** `choices` is undefined after a tag, whose properties the game does not check. */
function readDetails(reader: Reader, id: string, choices?: ReadonlyMap<string, string[]>) {
  const chosen: Record<string, string> = {};
  const readProperty = () => {
    const [start, name] = [reader.at, reader.string()];
    if (choices && !choices.has(name))
      reader.fail(`Block ${id} does not have property '${name}'`, start);
    if (Object.hasOwn(chosen, name))
      reader.fail(`Property '${name}' can only be set once for block ${id}`, start);
    if (!reader.accept("=")) reader.fail(`Expected value for property '${name}' on block ${id}`);
    reader.take(/^\s+/);
    const [valueStart, value] = [reader.at, reader.string()];
    if (choices && !choices.get(name)?.includes(value))
      reader.fail(`Block ${id} does not accept '${value}' for ${name} property`, valueStart);
    chosen[name] = value;
  };
  if (reader.take(/^\[/)) reader.entries("]", readProperty);
  return { chosen, nbt: reader.next === "{" ? readCompound(reader) : undefined };
}

/** Reads a block such as `barrel[facing=up]{Items:[]}`. */
export function readBlock(reader: Reader): WrittenBlock {
  if (reader.next === "#") reader.fail("Tags aren't allowed here, only actual blocks");
  const [start, id] = [reader.at, reader.id()];
  const choices = choicesOf(id, reader.release) ?? reader.fail(`Unknown block type '${id}'`, start);
  const details = readDetails(reader, id, choices);
  return { ...details, state: stateOf(id, details.chosen) };
}

export type BlockTest = (block: Block, position: Position) => boolean;

function readWanted(reader: Reader): Omit<WrittenBlock, "state"> & { ids: Set<string> } {
  const start = reader.at;
  if (!reader.take(/^#/)) {
    const { state, ...details } = readBlock(reader);
    return { ...details, ids: new Set([state.id]) };
  }
  const tag = reader.id();
  const ids = BLOCK_TAGS.get(tag) ?? reader.fail(`Unknown block tag '${tag}'`, start);
  return { ...readDetails(reader, `#${tag}`), ids };
}

export function readBlockTest(reader: Reader): BlockTest {
  const { ids, chosen, nbt } = readWanted(reader);
  const properties = Object.entries(chosen);
  return (block, position) =>
    ids.has(block.id) &&
    properties.every(([name, value]) => block.properties[name] === value) &&
    (!nbt || contains(blockEntityTag(block, position), nbt));
}

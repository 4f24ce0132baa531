import { rawEntries, rawFields, rawInteger, TAG, type RawTag } from "@/module-kit/nbt";
import { AIR, isAir, readPalette, type BlockState } from "./block-state";
import { Damage } from "./fault";
import { decodeEach } from "./memo";

export const SECTION_BLOCKS = 4096;
/** No dimension may reach further than 2,032 blocks up or down. */
const [LOWEST, HIGHEST] = [-127, 126];

/** A cube of 16 blocks a side. */
export interface Section {
  /** Its lowest blocks are at 16 times this height. */
  y: number;
  palette: readonly BlockState[];
  /** Each block's place in the palette, in the order of `indexInSection`. Never write to it. */
  blocks: Uint16Array;
}

/** The blocks of every section whose palette has one entry. */
const UNIFORM = new Uint16Array(SECTION_BLOCKS);

export const stateIn = ({ palette, blocks }: Section, index: number): BlockState =>
  palette[blocks[index] ?? 0] ?? AIR;

/** Indices fill each long from its lowest bit, and none spans two longs. */
function unpackIndices(data: RawTag | undefined, paletteSize: number): Uint16Array {
  const bits = Math.max(4, 32 - Math.clz32(paletteSize - 1));
  const perLong = Math.floor(64 / bits);
  const longs = Math.ceil(SECTION_BLOCKS / perLong);
  if (data?.type !== TAG.LONG_ARRAY || data.value.readInt32BE() !== longs)
    throw new Damage(`a section with a palette of ${paletteSize} does not have its ${longs} longs`);
  const view = new DataView(data.value.buffer, data.value.byteOffset + 4, 8 * longs);
  const mask = (1 << bits) - 1;
  const blocks = new Uint16Array(SECTION_BLOCKS);
  for (let long = 0; long < longs; long++) {
    // Two halves of 32 bits are many times faster than a bigint.
    let high = view.getInt32(8 * long);
    let low = view.getInt32(8 * long + 4);
    const end = Math.min((long + 1) * perLong, SECTION_BLOCKS);
    for (let at = long * perLong; at < end && (low | high) !== 0; at++) {
      if ((blocks[at] = low & mask) >= paletteSize)
        throw new Damage("a section names a block that is not in its palette");
      low = (low >>> bits) | (high << (32 - bits));
      high >>>= bits;
    }
  }
  return blocks;
}

/** Light is kept in arrays of bytes, so any of these could be blocks in a form yet to come. */
const COULD_HOLD_BLOCKS = new Set([TAG.COMPOUND, TAG.LIST, TAG.LONG_ARRAY, TAG.INT_ARRAY]);

/** Undefined for a section that holds only light, as those above and below the world do. */
async function readSection(section: RawTag): Promise<Section | undefined> {
  if (section.type !== TAG.COMPOUND) throw new Damage("a section is not a compound");
  const { found, others } = rawFields(section, ["Y", "block_states", "biomes"]);
  const y = rawInteger(found.Y);
  if (y === undefined) throw new Damage("a section has no height");
  if (!found.block_states) {
    if (!others.some((type) => COULD_HOLD_BLOCKS.has(type))) return undefined;
    throw new Damage(`section ${y} is of an unknown form`);
  }
  if (y < LOWEST || y > HIGHEST) throw new Damage(`section ${y} is outside any world`);
  const { palette: list, data } = rawFields(found.block_states, ["palette", "data"]).found;
  const entries = rawEntries(list, SECTION_BLOCKS);
  if (!entries?.length) throw new Damage(`section ${y} has no valid palette`);
  const palette = await readPalette(entries);
  const blocks = palette.length === 1 ? UNIFORM : unpackIndices(data, palette.length);
  return { y, palette, blocks };
}

/** Room for a section of one block, with no light. In a void dimension, nearly all are such. */
const SMALL_SECTION_BYTES = 256;

export const readSections = decodeEach(readSection, SMALL_SECTION_BYTES);

/** How many blocks each entry of the palette has. An entry may have none. */
export function tallyOf({ palette, blocks }: Section): Uint16Array {
  const tally = new Uint16Array(palette.length);
  if (palette.length === 1) return tally.fill(SECTION_BLOCKS);
  for (let at = 0; at < SECTION_BLOCKS; at++) {
    const entry = blocks[at] ?? 0;
    tally[entry] = (tally[entry] ?? 0) + 1;
  }
  return tally;
}

/** A palette can keep the name of a block that is gone, so the blocks themselves decide. */
export function isOccupied({ palette, blocks }: Section): boolean {
  if (palette.every(isAir)) return false;
  const isBlock = palette.map((state) => !isAir(state));
  for (let at = 0; at < SECTION_BLOCKS; at++) if (isBlock[blocks[at] ?? 0]) return true;
  return false;
}

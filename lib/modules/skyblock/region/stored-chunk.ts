import { posix } from "node:path";
import { NbtError } from "@/module-kit/nbt";
import { decodeChunk, type Chunk } from "./chunk";
import { decompress, MAX_CHUNK_BYTES, tooLarge } from "./compression";
import { Damage, RegionFault } from "./fault";
import type { ReadableFiles } from "./header";
import type { Spot } from "./positions";

/** Four bytes of length, which count the fifth: the type of compression. */
const PREFIX_BYTES = 5;
const EXTERNAL = 128;

/** A chunk of over 1 MB is kept in a file of its own, beside the region's. */
export const isExternal = (sectors: Buffer): boolean => (sectors[4] ?? 0) >= EXTERNAL;

async function readExternal(files: ReadableFiles, regionPath: string, { x, z }: Spot) {
  const name = `c.${x}.${z}.mcc`;
  const file = await files.open(posix.join(posix.dirname(regionPath), name));
  if (!file) throw new Damage(`it is kept in ${name}, which is missing`);
  try {
    if (file.size > MAX_CHUNK_BYTES) throw tooLarge();
    return await file.read(0, file.size);
  } finally {
    await file.close();
  }
}

function payloadOf(sectors: Buffer): Buffer {
  if (sectors.length < PREFIX_BYTES) throw new Damage("the file ends before it");
  const length = sectors.readInt32BE();
  if (length < 1) throw new Damage(`its length is given as ${length}`);
  // The last chunk of a file that the game has open is not padded to a whole sector.
  if (4 + length > sectors.length)
    throw new Damage(`it is cut short, at ${sectors.length - 4} of its ${length} bytes`);
  return sectors.subarray(PREFIX_BYTES, 4 + length);
}

export const withoutPadding = (sectors: Buffer): Buffer =>
  sectors.subarray(0, 4 + sectors.readInt32BE());

export const faultAt = (path: string, { x, z }: Spot, cause: string): RegionFault =>
  new RegionFault(`${posix.basename(path)}, chunk ${x}, ${z}: ${cause}.`);

/** Decodes what a region file has in the sectors of the chunk at `spot`. */
export async function decodeSectors(
  files: ReadableFiles,
  path: string,
  spot: Spot,
  sectors: Buffer,
): Promise<Chunk> {
  try {
    const inside = payloadOf(sectors);
    const packed = isExternal(sectors) ? await readExternal(files, path, spot) : inside;
    return await decodeChunk(decompress(sectors.readUInt8(4) % EXTERNAL, packed));
  } catch (error) {
    if (error instanceof Damage) throw faultAt(path, spot, error.message);
    if (error instanceof NbtError)
      throw faultAt(path, spot, `its data is damaged (${error.message.replace(/\.$/, "")})`);
    throw error;
  }
}

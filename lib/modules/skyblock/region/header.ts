import { posix } from "node:path";
import { RegionFault } from "./fault";
import { REGION_SIDE, type Spot } from "./positions";

export const SECTOR_BYTES = 4096;
export const HEADER_SECTORS = 2;
const HEADER_BYTES = HEADER_SECTORS * SECTOR_BYTES;

export interface FileFacts {
  size: number;
  modifiedMs: number;
}

export interface ReadableFile extends FileFacts {
  /** Returns fewer than `length` bytes only at the end of the file. */
  read(from: number, length: number): Promise<Buffer>;
  close(): Promise<void>;
}

/** The part of the bridge's `GameFiles` that the reader needs. It can write nothing. */
export interface ReadableFiles {
  open(path: string): Promise<ReadableFile | null>;
}

/** What the header says of one chunk. */
export interface Slot {
  /** Three bytes for its first sector and one for its number of sectors. 0 if it is absent. */
  location: number;
  /** When it was saved, in seconds, by the clock of the game's machine. */
  stamp: number;
}

export const firstSector = ({ location }: Slot): number => location >>> 8;
export const sectorCount = ({ location }: Slot): number => location & 255;

export const isSameSlot = (a: Slot, b: Slot): boolean =>
  a.location === b.location && a.stamp === b.stamp;

/** The header of a region in which nothing was ever saved. */
export const BLANK_HEADER: Buffer = Buffer.alloc(HEADER_BYTES);

export function slotIn(header: Buffer, { x, z }: Spot): Slot {
  const at = 4 * ((x & (REGION_SIDE - 1)) + REGION_SIDE * (z & (REGION_SIDE - 1)));
  return { location: header.readUInt32BE(at), stamp: header.readUInt32BE(SECTOR_BYTES + at) };
}

export function newestStamp(header: Buffer): number {
  let newest = 0;
  for (let at = SECTOR_BYTES; at < HEADER_BYTES; at += 4)
    newest = Math.max(newest, header.readUInt32BE(at));
  return newest;
}

export async function readHeader(file: ReadableFile, path: string): Promise<Buffer> {
  const header = await file.read(0, HEADER_BYTES);
  // The game creates an empty file as soon as it looks for a chunk, before it saves any.
  if (header.length === 0) return BLANK_HEADER;
  if (header.length < HEADER_BYTES)
    throw new RegionFault(
      `${posix.basename(path)}: the file ends within its header, at byte ${header.length}.`,
    );
  return header;
}

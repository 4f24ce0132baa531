import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { groupBy } from "@/module-kit/shared";
import { BLANK_HEADER, firstSector, HEADER_SECTORS, isSameSlot, readHeader } from "./header";
import { sectorCount, slotIn, type ReadableFile, type ReadableFiles, type Slot } from "./header";
import { regionFileName, regionOf, type Spot } from "./positions";
import type { Section } from "./section";
import { readSectors, takeBatch } from "./sectors";
import { decodeSectors, faultAt, withoutPadding } from "./stored-chunk";

export interface ChunkRead {
  spot: Spot;
  slot: Slot;
  /** Undefined if the chunk is absent or unfinished. Only the caller knows if that is normal. */
  sections?: Section[];
}

/** Keeps chunks as they are stored, so that those which have not changed are not read again. */
export interface SectorCache {
  get(spot: Spot, slot: Slot): Buffer | undefined;
  set(spot: Spot, slot: Slot, sectors: Buffer): void;
}

/** How often a chunk may be saved again while it is being read. */
const MAX_MOVES = 3;
/** How long decoding may go on before the rest of the process has a turn. */
const SLICE_MS = 5;

/**
 * The game writes a chunk to free sectors, points the header at them, and only then gives the old
 * ones to another chunk. So sectors can be trusted if the header says the same of them before and
 * after they are read.
 */
async function* steadySectors(
  file: ReadableFile,
  path: string,
  spots: readonly Spot[],
  cache: SectorCache | undefined,
) {
  const before = await readHeader(file, path);
  const waiting: { spot: Spot; slot: Slot; moves: number }[] = [];
  for (const spot of spots) {
    const slot = slotIn(before, spot);
    const sectors = cache?.get(spot, slot);
    if (sectors || slot.location === 0) yield { spot, slot, sectors };
    else waiting.push({ spot, slot, moves: 0 });
  }
  while (waiting.length > 0) {
    const batch = await readSectors(file, takeBatch(waiting));
    const after = await readHeader(file, path);
    for (const { spot, slot, moves, sectors } of batch) {
      const now = slotIn(after, spot);
      if (isSameSlot(slot, now)) yield { spot, slot, sectors };
      else if (moves < MAX_MOVES) waiting.push({ spot, slot: now, moves: moves + 1 });
      else throw faultAt(path, spot, "it keeps changing while it is read");
    }
  }
}

async function sectionsIn(
  files: ReadableFiles,
  path: string,
  { spot, slot }: ChunkRead,
  sectors: Buffer,
) {
  if (firstSector(slot) < HEADER_SECTORS || sectorCount(slot) === 0)
    throw faultAt(path, spot, "the header gives it an impossible place");
  const { x, z, sections } = await decodeSectors(files, path, spot, sectors);
  if (x === spot.x && z === spot.z) return sections;
  const cause = `its place holds chunk ${x}, ${z}`;
  const home = regionFileName(regionOf({ x, z }));
  const isRenamed = home !== regionFileName(regionOf(spot));
  throw faultAt(path, spot, isRenamed ? `${cause}, which belongs in ${home}` : cause);
}

/** Reads chunks of one file, in any order, while the game may be writing it. */
export async function* readRegion(
  files: ReadableFiles,
  path: string,
  spots: readonly Spot[],
  cache?: SectorCache,
): AsyncGenerator<ChunkRead> {
  const file = await files.open(path);
  if (!file) return yield* spots.map((spot) => ({ spot, slot: slotIn(BLANK_HEADER, spot) }));
  try {
    let sliceEnd = performance.now() + SLICE_MS;
    for await (const { spot, slot, sectors } of steadySectors(file, path, spots, cache)) {
      if (sectors && slot.location !== 0) {
        const sections = await sectionsIn(files, path, { spot, slot }, sectors);
        cache?.set(spot, slot, withoutPadding(sectors));
        yield { spot, slot, sections };
      } else yield { spot, slot };
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
  } finally {
    await file.close();
  }
}

/** Reads chunks from a dimension's folder of region files, in any order. */
export async function* readChunks(
  files: ReadableFiles,
  folder: string,
  spots: readonly Spot[],
  cache?: SectorCache,
) {
  for (const [name, inFile] of groupBy(spots, (spot) => regionFileName(regionOf(spot))))
    yield* readRegion(files, posix.join(folder, name), inFile, cache);
}

/** The fault for a chunk that is absent or unfinished, although something was built in it. */
export const lostChunk = ({ spot, slot }: ChunkRead) =>
  faultAt(
    regionFileName(regionOf(spot)),
    spot,
    `it is ${slot.location === 0 ? "missing" : "unfinished"}, although something was built there`,
  );

import { firstSector, SECTOR_BYTES, sectorCount, type ReadableFile, type Slot } from "./header";

/** How much is read between two looks at the header, which bounds the memory that a read holds. */
const BATCH_SECTORS = 512;

const endOf = (slot: Slot) => firstSector(slot) + sectorCount(slot);

/** Takes the next chunks to read out of a list. */
export function takeBatch<T extends { slot: Slot }>(waiting: T[]): T[] {
  let sectors = 0;
  const end = waiting.findIndex(({ slot }) => (sectors += sectorCount(slot)) > BATCH_SECTORS);
  return waiting.splice(0, end < 0 ? waiting.length : end);
}

/**
 * Reads each chunk's sectors, and nothing that lies between them. Neighbours share one read, and
 * all reads start at once, since each costs a round trip through SFTP.
 */
export async function readSectors<T extends { slot: Slot }>(file: ReadableFile, batch: T[]) {
  const runs: { first: number; end: number; members: T[] }[] = [];
  for (const one of batch.toSorted((a, b) => firstSector(a.slot) - firstSector(b.slot))) {
    const run = runs.at(-1);
    if (run?.end === firstSector(one.slot)) {
      run.end = endOf(one.slot);
      run.members.push(one);
    } else runs.push({ first: firstSector(one.slot), end: endOf(one.slot), members: [one] });
  }
  const read = runs.map(async ({ first, end, members }) => {
    const bytes = await file.read(first * SECTOR_BYTES, (end - first) * SECTOR_BYTES);
    const at = (sector: number) => (sector - first) * SECTOR_BYTES;
    return members.map((one) => ({
      ...one,
      sectors: bytes.subarray(at(firstSector(one.slot)), at(endOf(one.slot))),
    }));
  });
  return (await Promise.all(read)).flat();
}

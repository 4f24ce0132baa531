import { posix } from "node:path";
import { RegionFault } from "./fault";
import { readHeader, slotIn, type ReadableFiles } from "./header";
import { chunksOver, regionArea, regionOf, type Spot } from "./positions";
import { readRegion } from "./read-chunks";
import { tallyOf } from "./section";
import { readSectors } from "./sectors";
import { decodeSectors, isExternal } from "./stored-chunk";

export interface FileCount {
  /** By block, air included, over the chunks that the game has finished. */
  counts: Map<string, number>;
  full: number;
  unfinished: number;
}

const chunksOfRegion = (region: Spot) => chunksOver(regionArea(region));

/** A file's name says which region it is. If it was renamed, its first chunk says so instead. */
async function findRegion(files: ReadableFiles, path: string): Promise<Spot> {
  const name = posix.basename(path);
  const file = await files.open(path);
  if (!file) throw new RegionFault(`${name}: there is no such file.`);
  try {
    const named = /^r\.(-?\d{1,6})\.(-?\d{1,6})\.mca$/.exec(name);
    if (named) return { x: Number(named[1]), z: Number(named[2]) };
    const header = await readHeader(file, path);
    const origin = { x: 0, z: 0 };
    const present = chunksOfRegion(origin).filter((spot) => slotIn(header, spot).location !== 0);
    for (const spot of present)
      for (const { sectors } of await readSectors(file, [{ slot: slotIn(header, spot) }]))
        if (!isExternal(sectors)) return regionOf(await decodeSectors(files, path, spot, sectors));
    if (present.length === 0) return origin;
    throw new RegionFault(
      `${name}: its chunks are all in files of their own. To find them, it needs its first name, ` +
        "such as r.0.-1.mca.",
    );
  } finally {
    await file.close();
  }
}

/** Counts every block of one region file. It throws a `RegionFault` if any chunk is damaged. */
export async function countRegionFile(files: ReadableFiles, path: string): Promise<FileCount> {
  const spots = chunksOfRegion(await findRegion(files, path));
  const total: FileCount = { counts: new Map(), full: 0, unfinished: 0 };
  for await (const { slot, sections } of readRegion(files, path, spots)) {
    if (slot.location !== 0) total[sections ? "full" : "unfinished"]++;
    for (const section of sections ?? []) {
      const tally = tallyOf(section);
      for (const [entry, { name }] of section.palette.entries())
        if (tally[entry]) total.counts.set(name, (total.counts.get(name) ?? 0) + tally[entry]);
    }
  }
  return total;
}

import { CHUNK_SIDE, isInside, type Area, type Position } from "../world/grid";
import type { Surface } from "../world/surface";
import { AIR, type BlockState } from "./block-state";
import type { FullChunk } from "./chunk";
import { surfaceOf } from "./columns";
import type { ReadableFiles } from "./header";
import { chunkArea, chunkOf, chunksOver, indexInSection, keyOf, overlapOf } from "./positions";
import type { Spot } from "./positions";
import { lostChunk, readChunks, type SectorCache } from "./read-chunks";
import { isOccupied, stateIn, type Section } from "./section";

/** It includes both its corners. */
export interface Box {
  min: Position;
  max: Position;
}

export interface LoadedArea {
  /** Throws outside the area, where nothing is known. */
  blockAt(x: number, y: number, z: number): BlockState;
  /** Each section that holds anything but air, cut to the area. */
  occupied: Box[];
  /** The chunks that hold anything but air, each with only its sections that do. */
  chunks: FullChunk[];
  /** The chunks that the game has never saved whole. In a void dimension, they read as air. */
  missing: Spot[];
  surface(): Surface;
  /** When the game last saved any part of it. */
  savedAt?: Date;
}

function boxOf(area: Area, spot: Spot, { y }: Section): Box {
  const { minX, minZ, maxX, maxZ } = overlapOf(area, chunkArea(spot));
  const minY = y * CHUNK_SIDE;
  return {
    min: { x: minX, y: minY, z: minZ },
    max: { x: maxX, y: minY + CHUNK_SIDE - 1, z: maxZ },
  };
}

/**
 * Reads an area as the game last saved it. It throws a `RegionFault` if any chunk is damaged.
 *
 * `mustExist` lists blocks that are known to have been built. A lost file looks just like void that
 * nobody has visited, so it is a fault too if the chunk of one of those is absent or unfinished.
 */
export async function loadArea(
  files: ReadableFiles,
  folder: string,
  area: Area,
  mustExist: readonly Spot[],
  cache?: SectorCache,
): Promise<LoadedArea> {
  const required = new Set(mustExist.map((block) => keyOf(chunkOf(block))));
  const byKey = new Map<string, FullChunk>();
  const missing: Spot[] = [];
  let newest = 0;
  for await (const read of readChunks(files, folder, chunksOver(area), cache)) {
    const sections = read.sections?.filter(isOccupied);
    if (!sections && required.has(keyOf(read.spot))) throw lostChunk(read);
    if (sections) newest = Math.max(newest, read.slot.stamp);
    else missing.push(read.spot);
    if (sections?.length) byKey.set(keyOf(read.spot), { ...read.spot, sections });
  }
  const chunks = [...byKey.values()].sort((a, b) => a.z - b.z || a.x - b.x);
  return {
    chunks,
    missing,
    occupied: chunks.flatMap((chunk) => chunk.sections.map((one) => boxOf(area, chunk, one))),
    savedAt: newest ? new Date(newest * 1000) : undefined,
    blockAt(x, y, z) {
      if (!isInside(area, { x, z })) throw new RangeError(`${x}, ${z} is outside the loaded area.`);
      const sections = byKey.get(keyOf(chunkOf({ x, z })))?.sections;
      const section = sections?.find((one) => one.y === y >> 4);
      return section ? stateIn(section, indexInSection(x, y, z)) : AIR;
    },
    surface: () => surfaceOf(area, chunks),
  };
}

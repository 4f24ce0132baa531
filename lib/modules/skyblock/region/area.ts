import { CHUNK_SIDE, isInside, type Area, type Position } from "../world/grid";
import { packSurface, type Surface } from "../world/surface";
import { AIR, type BlockState } from "./block-state";
import { isOccupied } from "./chunk";
import { columnIndex, columnsOf, frameOf } from "./columns";
import type { ReadableFiles } from "./header";
import { chunkArea, chunkOf, chunksOver, indexInSection, keyOf, overlapOf } from "./positions";
import type { Spot } from "./positions";
import { lostChunk, readChunks } from "./read-chunks";
import { stateIn, type Section } from "./section";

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
): Promise<LoadedArea> {
  const required = new Set(mustExist.map((block) => keyOf(chunkOf(block))));
  const chunks = new Map<string, Section[]>();
  const [occupied, missing]: [Box[], Spot[]] = [[], []];
  let newest = 0;
  for await (const read of readChunks(files, folder, chunksOver(area))) {
    if (!read.sections) {
      if (required.has(keyOf(read.spot))) throw lostChunk(read);
      missing.push(read.spot);
      continue;
    }
    const sections = read.sections.filter(isOccupied);
    chunks.set(keyOf(read.spot), sections);
    occupied.push(...sections.map((section) => boxOf(area, read.spot, section)));
    newest = Math.max(newest, read.slot.stamp);
  }
  return {
    occupied,
    missing,
    savedAt: newest ? new Date(newest * 1000) : undefined,
    blockAt(x, y, z) {
      if (!isInside(area, { x, z })) throw new RangeError(`${x}, ${z} is outside the loaded area.`);
      const section = chunks.get(keyOf(chunkOf({ x, z })))?.find((one) => one.y === y >> 4);
      return section ? stateIn(section, indexInSection(x, y, z)) : AIR;
    },
    surface() {
      const columns = new Map([...chunks].map(([key, sections]) => [key, columnsOf(sections)]));
      return packSurface(
        frameOf(area),
        (x, z) => columns.get(keyOf(chunkOf({ x, z })))?.[columnIndex(x, z)],
      );
    },
  };
}

import { CHUNK_SIDE, type Area } from "../world/grid";

/** In chunks. */
export const REGION_SIDE = 32;

/** The coordinates of a chunk, or of a region. */
export interface Spot {
  x: number;
  z: number;
}

export const keyOf = ({ x, z }: Spot): string => `${x},${z}`;

/** The chunk that holds a block. */
export const chunkOf = ({ x, z }: Spot): Spot => ({ x: x >> 4, z: z >> 4 });

export const regionOf = (chunk: Spot): Spot => ({ x: chunk.x >> 5, z: chunk.z >> 5 });

export const regionFileName = ({ x, z }: Spot): string => `r.${x}.${z}.mca`;

export function chunkArea({ x, z }: Spot): Area {
  const [minX, minZ] = [x * CHUNK_SIDE, z * CHUNK_SIDE];
  return { minX, minZ, maxX: minX + CHUNK_SIDE - 1, maxZ: minZ + CHUNK_SIDE - 1 };
}

/** If the areas do not meet, a minimum of the result is above its maximum. */
export const overlapOf = (a: Area, b: Area): Area => ({
  minX: Math.max(a.minX, b.minX),
  minZ: Math.max(a.minZ, b.minZ),
  maxX: Math.min(a.maxX, b.maxX),
  maxZ: Math.min(a.maxZ, b.maxZ),
});

/** Every chunk that an area touches. */
export function chunksOver({ minX, minZ, maxX, maxZ }: Area): Spot[] {
  const chunks = [];
  for (let z = minZ >> 4; z <= maxZ >> 4; z++)
    for (let x = minX >> 4; x <= maxX >> 4; x++) chunks.push({ x, z });
  return chunks;
}

/** Where a block is among the 4,096 of its section. It takes coordinates in the world. */
export const indexInSection = (x: number, y: number, z: number): number =>
  ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);

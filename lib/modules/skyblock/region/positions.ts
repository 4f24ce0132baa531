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

const REGION_BLOCKS = REGION_SIDE * CHUNK_SIDE;

const squareAt = ({ x, z }: Spot, side: number): Area => ({
  minX: x * side,
  minZ: z * side,
  maxX: (x + 1) * side - 1,
  maxZ: (z + 1) * side - 1,
});

export const chunkArea = (chunk: Spot): Area => squareAt(chunk, CHUNK_SIDE);
export const regionArea = (region: Spot): Area => squareAt(region, REGION_BLOCKS);

/** If the areas do not meet, a minimum of the result is above its maximum. */
export const overlapOf = (a: Area, b: Area): Area => ({
  minX: Math.max(a.minX, b.minX),
  minZ: Math.max(a.minZ, b.minZ),
  maxX: Math.min(a.maxX, b.maxX),
  maxZ: Math.min(a.maxZ, b.maxZ),
});

function squaresOver({ minX, minZ, maxX, maxZ }: Area, side: number): Spot[] {
  const squares = [];
  for (let z = Math.floor(minZ / side); z * side <= maxZ; z++)
    for (let x = Math.floor(minX / side); x * side <= maxX; x++) squares.push({ x, z });
  return squares;
}

/** Every chunk, or every region, that an area touches, row by row from the north-west. */
export const chunksOver = (area: Area): Spot[] => squaresOver(area, CHUNK_SIDE);
export const regionsOver = (area: Area): Spot[] => squaresOver(area, REGION_BLOCKS);

/** Where a block is among the 4,096 of its section. It takes coordinates in the world. */
export const indexInSection = (x: number, y: number, z: number): number =>
  ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);

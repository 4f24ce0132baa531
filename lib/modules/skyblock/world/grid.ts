import { QUADRANTS, type Faction } from "./factions";

export const CHUNK_SIDE = 16;

/** In blocks. `cellSide` and `gap` are whole chunks, so that no chunk belongs to two cells. */
export interface Layout {
  cellSide: number;
  gap: number;
  surfaceY: number;
}

/** Columns run east and rows south. Those from 0 up are on the positive side of their axis. */
export interface Cell {
  column: number;
  row: number;
}

export interface Position {
  x: number;
  y: number;
  z: number;
}

/** A rectangle of the world at every height. It includes its four edges. */
export interface Area {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

/** The distance from a cell's corner to the same corner of the next cell. */
export const pitchOf = ({ cellSide, gap }: Layout): number => cellSide + gap;

/** Where cell 0 starts on each axis. The axis itself runs through the gap before that cell. */
const originOf = ({ gap }: Layout): number => Math.floor(gap / 2 / CHUNK_SIDE) * CHUNK_SIDE;

/** Where the four quadrants meet, on each axis. It is the middle of the gap before cell 0. */
export const middleOf = (layout: Layout): number => originOf(layout) - layout.gap / 2;

export function cellArea(layout: Layout, { column, row }: Cell): Area {
  const minX = originOf(layout) + column * pitchOf(layout);
  const minZ = originOf(layout) + row * pitchOf(layout);
  return { minX, minZ, maxX: minX + layout.cellSide - 1, maxZ: minZ + layout.cellSide - 1 };
}

/** The square in the middle of a cell where its members may build. `side` is even. */
export function zoneArea(layout: Layout, cell: Cell, side: number): Area {
  const { minX, minZ, maxX, maxZ } = cellArea(layout, cell);
  const margin = (layout.cellSide - side) / 2;
  return { minX: minX + margin, minZ: minZ + margin, maxX: maxX - margin, maxZ: maxZ - margin };
}

/** The surface block in the middle of a cell. */
export function centreOf(layout: Layout, cell: Cell): Position {
  const { minX, minZ } = cellArea(layout, cell);
  return { x: minX + layout.cellSide / 2, y: layout.surfaceY, z: minZ + layout.cellSide / 2 };
}

/** The square that reaches `reach` blocks to each side of a column. */
export const squareAround = ({ x, z }: { x: number; z: number }, reach: number): Area => ({
  minX: x - reach,
  minZ: z - reach,
  maxX: x + reach,
  maxZ: z + reach,
});

export const isInside = (area: Area, { x, z }: { x: number; z: number }): boolean =>
  x >= area.minX && x <= area.maxX && z >= area.minZ && z <= area.maxZ;

/**
 * A quadrant's cells in the order in which they are given out, from 0. They wind outwards from the
 * centre of the world, ring after ring, and each one touches the one before.
 */
export function cellAtRank(faction: Faction, rank: number): Cell {
  const ring = Math.floor(Math.sqrt(rank));
  const step = rank - ring * ring;
  const [first, second] = step <= ring ? [ring, step] : [2 * ring - step, ring];
  const [east, south] = ring % 2 ? [first, second] : [second, first];
  const { x, z } = QUADRANTS[faction];
  return { column: x > 0 ? east : -1 - east, row: z > 0 ? south : -1 - south };
}

import {
  cellArea,
  centreOf,
  zoneArea,
  type Area,
  type Cell,
  type Layout,
  type Position,
} from "./grid";

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];

/** The surface block on a cell's edge, midway along one side. */
export function anchorOf(layout: Layout, cell: Cell, side: Side): Position {
  const { minX, minZ, maxX, maxZ } = cellArea(layout, cell);
  const edge = { north: { z: minZ }, east: { x: maxX }, south: { z: maxZ }, west: { x: minX } };
  return { ...centreOf(layout, cell), ...edge[side] };
}

const SIDE_BY_STEP: Record<string, Side> = {
  "0,-1": "north",
  "1,0": "east",
  "0,1": "south",
  "-1,0": "west",
};

/** The side of `from` that faces `to`. Undefined unless the two cells are neighbours. */
export const sideFacing = (from: Cell, to: Cell): Side | undefined =>
  SIDE_BY_STEP[`${to.column - from.column},${to.row - from.row}`];

/** The two anchors that a bridge between neighbours joins: that of `from`, then that of `to`. */
export function anchorsBetween(layout: Layout, from: Cell, to: Cell): [Position, Position] {
  const [out, back] = [sideFacing(from, to), sideFacing(to, from)];
  if (!out || !back) throw new RangeError("Only neighbours can be joined by a bridge.");
  return [anchorOf(layout, from, out), anchorOf(layout, to, back)];
}

/** The strip from one position to another in line with it. `width` is odd. */
function stripBetween(a: Position, b: Position, width: number): Area {
  const half = (width - 1) / 2;
  const [padX, padZ] = a.x === b.x ? [half, 0] : [0, half];
  return {
    minX: Math.min(a.x, b.x) - padX,
    minZ: Math.min(a.z, b.z) - padZ,
    maxX: Math.max(a.x, b.x) + padX,
    maxZ: Math.max(a.z, b.z) + padZ,
  };
}

/** The part of a corridor that a deck must cross: from one anchor to the other. */
export const spanArea = (layout: Layout, from: Cell, to: Cell, width: number): Area =>
  stripBetween(...anchorsBetween(layout, from, to), width);

/** Where the members of `from` may build a bridge: from the edge of their zone to the far anchor. */
export function corridorArea(
  layout: Layout,
  from: { cell: Cell; zoneSide: number },
  to: Cell,
  width: number,
): Area {
  const [, far] = anchorsBetween(layout, from.cell, to);
  const zone = zoneArea(layout, from.cell, from.zoneSide);
  const x = Math.min(Math.max(far.x, zone.minX - 1), zone.maxX + 1);
  const z = Math.min(Math.max(far.z, zone.minZ - 1), zone.maxZ + 1);
  return stripBetween({ ...far, x, z }, far, width);
}

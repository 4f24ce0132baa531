import type { Position } from "../world/character";

export const GLOBAL = "__global__";

type Corner = { x: number; y: number; z: number };
export type Domain = { "unique-ids"?: string[]; players?: string[] };

/** A region as `regions.yml` has it. The simulator keeps polygons and parents, but obeys neither. */
export type Region = {
  type: string;
  min?: Corner;
  max?: Corner;
  priority: number;
  flags: Record<string, unknown>;
  owners: Domain;
  members: Domain;
};
/** By id, in lower case. */
export type Regions = Map<string, Region>;

export const blankRegion = (type: string): Region => ({
  ...{ type, priority: 0 },
  ...{ flags: {}, owners: {}, members: {} },
});

export const isValidId = (id: string): boolean => /^[\w,'+/-]+$/.test(id);

/** The corners of a cuboid, from any two opposite ones. */
export function cornersOf(a: Position, b: Position): { min: Corner; max: Corner } {
  const corner = (pick: typeof Math.min) => {
    const along = (axis: 0 | 1 | 2) => Math.floor(pick(a[axis], b[axis]));
    return { x: along(0), y: along(1), z: along(2) };
  };
  return { min: corner(Math.min), max: corner(Math.max) };
}

export function contains({ min, max }: Region, [x, y, z]: Position): boolean {
  if (!min || !max) return false;
  return x >= min.x && x <= max.x && y >= min.y && y <= max.y && z >= min.z && z <= max.z;
}

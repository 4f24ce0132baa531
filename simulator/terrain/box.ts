import type { Position } from "../world/character";

/** Both corners are inside. */
export type Box = { min: Position; max: Position };

export const boxBetween = (a: Position, b: Position): Box => ({
  min: [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.min(a[2], b[2])],
  max: [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.max(a[2], b[2])],
});

export const volumeOf = ({ min, max }: Box): number =>
  (max[0] - min[0] + 1) * (max[1] - min[1] + 1) * (max[2] - min[2] + 1);

export const isInBox = ({ min, max }: Box, [x, y, z]: Position): boolean =>
  x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];

/** The block that holds a point. */
export const blockOf = ([x, y, z]: Position): Position => [
  Math.floor(x),
  Math.floor(y),
  Math.floor(z),
];

/** Visits the blocks column by column, which seldom goes from one chunk to another. */
export function forEachIn({ min, max }: Box, visit: (x: number, y: number, z: number) => void) {
  for (let z = min[2]; z <= max[2]; z++)
    for (let x = min[0]; x <= max[0]; x++) for (let y = min[1]; y <= max[1]; y++) visit(x, y, z);
}

import type { Box } from "../terrain/box";
import type { Character, Position } from "../world/character";
import { PLAYER, PROJECTILES } from "./types";

const EYE_HEIGHT = 1.62;

/** The width and the height. Every mob has the size of a cow. */
function sizeOf(type: string): [number, number] {
  if (type === PLAYER) return [0.6, 1.8];
  return type === "minecraft:item" || PROJECTILES.includes(type) ? [0.25, 0.25] : [0.9, 1.4];
}

export function boxOf({ type, data }: Character): Box {
  const [[x, y, z], [width, height]] = [data.position, sizeOf(type)];
  const half = width / 2;
  return { min: [x - half, y, z - half], max: [x + half, y + height, z + half] };
}

export const cubeAt = ([x, y, z]: Position): Box => ({
  min: [x, y, z],
  max: [x + 1, y + 1, z + 1],
});

export const eyesOf = ({ data: { position } }: Character): Position => [
  position[0],
  position[1] + EYE_HEIGHT,
  position[2],
];

const AXES = [0, 1, 2] as const;

/** Boxes that only touch do not overlap. */
export const overlap = (a: Box, b: Box): boolean =>
  AXES.every((axis) => a.min[axis] < b.max[axis] && a.max[axis] > b.min[axis]);

export const distanceBetween = (a: Position, b: Position): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export const distanceToBox = (from: Position, { min, max }: Box): number =>
  Math.hypot(...AXES.map((axis) => Math.max(min[axis] - from[axis], from[axis] - max[axis], 0)));

/** Goes `step` blocks from one point towards another, but never past it. */
export function towards(from: Position, to: Position, step: number): Position {
  const share = step / distanceBetween(from, to);
  const along = (axis: 0 | 1 | 2) => from[axis] + (to[axis] - from[axis]) * share;
  return share >= 1 ? to : [along(0), along(1), along(2)];
}

// How points become levels, and levels room. The editor loads this file.
import type { Layout } from "../world/grid";

export interface Curve {
  max_level: number;
  level_points: number;
  level_exponent: number;
  first_zone: number;
  last_zone: number;
}

/** The anchors stand on a cell's edge, so a zone stays this many blocks away from it. */
const EDGE_BLOCKS = 2;

export const widestZone = (cellSide: number): number => cellSide - 2 * EDGE_BLOCKS;

export const pointsNeeded = (level: number, curve: Curve): number =>
  Math.round(curve.level_points * (level - 1) ** curve.level_exponent);

export function levelOf(points: number, curve: Curve): number {
  let level = 1;
  while (level < curve.max_level && points >= pointsNeeded(level + 1, curve)) level++;
  return level;
}

/** The side that a level earns. An island keeps a wider zone if it has ever had one. */
export function zoneSideOf(level: number, curve: Curve, layout: Pick<Layout, "cellSide">): number {
  const { first_zone: first, last_zone: last, max_level: highest } = curve;
  const progress = Math.sqrt(Math.min(1, (level - 1) / (highest - 1)));
  const side = first + 2 * Math.round((Math.max(0, last - first) / 2) * progress);
  return Math.min(side, widestZone(layout.cellSide));
}

interface FactionCurve {
  island_levels_per_faction_level: number;
  max_faction_level: number;
}

/** `islandLevels` is the sum of the levels of the faction's islands. */
export const factionLevel = (islandLevels: number, curve: FactionCurve): number =>
  Math.min(
    curve.max_faction_level,
    Math.floor(islandLevels / curve.island_levels_per_faction_level),
  );

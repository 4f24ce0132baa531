// What an island's pages and the game's menu say of its level.
import { itemOf } from "../blocks/item-of";
import type { SkyblockSettings } from "../file";
import { pointsNeeded, zoneSideOf } from "../scoring/curve";
import {
  pointsBetween,
  UNITS_PER_POINT,
  worthOf,
  type Counts,
  type Values,
} from "../scoring/values";
import type { Island } from "../tables";
import type { Layout } from "../world/grid";

export interface NextLevel {
  level: number;
  /** The points at which it starts, and how many of them the island lacks. */
  points: number;
  missing: number;
  /** How far the island is from the start of its own level to this one, from 0 to 1. */
  share: number;
  zoneSide: number;
  bringsAnchors: boolean;
}

/** Null at the highest level. */
export function progressOf(
  island: Pick<Island, "level" | "points" | "zoneSide" | "anchors">,
  settings: SkyblockSettings,
  layout: Layout,
): NextLevel | null {
  if (island.level >= settings.max_level) return null;
  const level = island.level + 1;
  const [from, points] = [pointsNeeded(island.level, settings), pointsNeeded(level, settings)];
  // For a moment after new settings are published, the island still has its old level.
  return {
    level,
    points,
    missing: Math.max(0, pointsBetween(island.points, points)),
    share: Math.min(1, Math.max(0, (island.points - from) / (points - from))),
    zoneSide: Math.max(island.zoneSide, zoneSideOf(level, settings, layout)),
    bringsAnchors: island.anchors === "locked" && level >= settings.anchor_level,
  };
}

export interface BlockPoints {
  /** One of the blocks of this line. A torch and a torch on a wall share a line. */
  block: string;
  /** Pass it to `itemName` and `itemAddress`. */
  item: string;
  count: number;
  /** What one of them is worth. */
  value: number;
  points: number;
}

/** The blocks that give the most points come first, and those that give none come last. */
export function pointsByBlock(counts: Counts, settings: Values): BlockPoints[] {
  const lines = new Map<string, BlockPoints>();
  for (const [block, more] of Object.entries(counts)) {
    const [item, { units }] = [itemOf(block), worthOf(block, settings)];
    const key = `${item} ${units}`;
    const count = more + (lines.get(key)?.count ?? 0);
    const [value, points] = [units / UNITS_PER_POINT, (count * units) / UNITS_PER_POINT];
    lines.set(key, { block, item, count, value, points });
  }
  return [...lines.values()].sort(
    (a, b) => b.points - a.points || b.count - a.count || a.block.localeCompare(b.block),
  );
}

/** When the island's members may next force a scan. Null if they may now. */
export function nextScanAt(
  { scanRequestedAt }: Pick<Island, "scanRequestedAt">,
  settings: SkyblockSettings,
  now: Date,
): Date | null {
  const at = new Date((scanRequestedAt?.getTime() ?? 0) + settings.scan_wait_seconds * 1000);
  return at > now ? at : null;
}

import type { SkyblockSettings } from "../file";
import { levelOf, zoneSideOf } from "../scoring/curve";
import { pointsOf } from "../scoring/values";
import type { Island } from "../tables";
import type { Layout } from "../world/grid";

/** All that follows from an island's blocks. */
export type Standing = Pick<Island, "points" | "level" | "zoneSide" | "anchors">;

/** Points and level can fall. The zone never shrinks, and anchors are never taken back. */
export function standingOf(
  island: Pick<Island, "counts" | "zoneSide" | "anchors">,
  settings: SkyblockSettings,
  layout: Layout,
): Standing {
  const points = pointsOf(island.counts, settings);
  const level = levelOf(points, settings);
  const earnsAnchors = island.anchors === "locked" && level >= settings.anchor_level;
  return {
    points,
    level,
    zoneSide: Math.max(island.zoneSide, zoneSideOf(level, settings, layout)),
    anchors: earnsAnchors ? "wanted" : island.anchors,
  };
}

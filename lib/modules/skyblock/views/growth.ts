import { zoneSideOf, type Curve } from "../scoring/curve";
import type { Island } from "../tables";
import type { Layout } from "../world/grid";

/** The next level that widens an island's zone, if any does. Not all of the higher ones do. */
export function nextGrowth(
  island: Pick<Island, "level" | "zoneSide">,
  curve: Curve,
  layout: Layout,
) {
  for (let level = island.level + 1; level <= curve.max_level; level++) {
    const side = zoneSideOf(level, curve, layout);
    if (side > island.zoneSide) return { level, side };
  }
  return undefined;
}

import type { Side } from "@/lib/modules/skyblock/world/anchors";
import type { Area } from "@/lib/modules/skyblock/world/grid";
import type { Link } from "./plots";

/** The ends of an area's stretch along a side. Walls run between blocks, so the far end is one more. */
const stretchOf = (area: Area, side: Side) =>
  side === "west" || side === "east"
    ? { min: area.minZ, max: area.maxZ + 1 }
    : { min: area.minX, max: area.maxX + 1 };

/** A zone's border, as the walls that stand at a fixed x and at a fixed z. Each link opens a gate. */
export function wallsOf(zone: Area, gates: Link[]) {
  function wall(side: Side, at: number) {
    const { min, max } = stretchOf(zone, side);
    const gate = gates.find((link) => link.side === side);
    if (!gate) return [{ at, min, max }];
    const opening = stretchOf(gate.corridor, side);
    return [
      { at, min, max: opening.min },
      { at, min: opening.max, max },
    ];
  }
  return {
    x: [...wall("west", zone.minX), ...wall("east", zone.maxX + 1)],
    z: [...wall("north", zone.minZ), ...wall("south", zone.maxZ + 1)],
  };
}

import { corridorArea } from "../world/anchors";
import type { Area, Cell, Layout } from "../world/grid";

interface End {
  cell: Cell;
  zoneSide: number;
}

/** All that two islands may build on for their bridge, from one zone to the other. */
export function wholeCorridor(layout: Layout, from: End, to: End, width: number): Area {
  const out = corridorArea(layout, from, to.cell, width);
  const back = corridorArea(layout, to, from.cell, width);
  return {
    minX: Math.min(out.minX, back.minX),
    minZ: Math.min(out.minZ, back.minZ),
    maxX: Math.max(out.maxX, back.maxX),
    maxZ: Math.max(out.maxZ, back.maxZ),
  };
}

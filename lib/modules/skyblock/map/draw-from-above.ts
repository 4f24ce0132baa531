import type { Raster } from "@/module-kit/pictures";
import type { Area } from "../world/grid";
import { unpackSurface, type Surface } from "../world/surface";
import { grainAt, paint } from "./paint";
import { shapesOf } from "./shapes";

const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value));

/** How far a tall block throws its shadow. The sun is in the north-west. */
const SHADOW_BLOCKS = 4;

/**
 * Draws the part of a surface that lies in `area`, with one pixel for each block. The raster's first
 * pixel is at `corner` in the world, and the raster must reach over the whole area.
 */
export function drawFromAbove(
  raster: Raster,
  corner: Pick<Area, "minX" | "minZ">,
  surface: Surface,
  area: Area,
): void {
  const [columnAt, shapes] = [unpackSurface(surface), shapesOf(surface.palette)];
  const groundAt = (x: number, z: number) =>
    columnAt(x, z).find(({ block }) => shapes.get(block)?.width === 1)?.topY;

  function lightAt(x: number, y: number, z: number): number {
    const slope = clamp(2 * y - (groundAt(x - 1, z) ?? y - 1) - (groundAt(x, z - 1) ?? y - 1), 3);
    let shadow = 0;
    for (let away = 1; away <= SHADOW_BLOCKS && !shadow; away++)
      if ((groundAt(x - away, z - away) ?? y) > y + 1.5 * away) shadow = 0.18;
    const isFarEdge = !columnAt(x + 1, z).length || !columnAt(x, z + 1).length;
    return 1.06 + 0.06 * slope - shadow - (isFarEdge ? 0.2 : 0);
  }

  for (let z = area.minZ; z <= area.maxZ; z++)
    for (let x = area.minX; x <= area.maxX; x++) {
      const runs = columnAt(x, z);
      if (runs.length === 0) continue;
      const firstSolid = runs.findIndex(({ block }) => shapes.get(block)?.isSolid);
      for (const { block, topY } of runs.slice(0, firstSolid + 1 || undefined).reverse()) {
        const shape = shapes.get(block);
        if (!shape) continue;
        const light = lightAt(x, topY, z) + shape.grain * grainAt(x, topY, z);
        const cover = shape.cover * Math.min(1, shape.width + 0.25);
        paint(raster, x - corner.minX, z - corner.minZ, shape.colour, light, cover);
      }
    }
}

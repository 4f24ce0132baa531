// An isometric view from the south-east. Blocks are painted from the back to the front, so each
// covers those behind it.
import { emptyRaster, type Raster } from "@/module-kit/pictures";
import { isInside, type Area } from "../world/grid";
import { unpackSurface, type ColumnAt, type Surface } from "../world/surface";
import { grainAt, paint } from "./paint";
import { shapesOf, type Shape } from "./shapes";

interface Voxel {
  x: number;
  y: number;
  z: number;
  shape: Shape;
}

/** A block's top is 2 units wide and 1 unit tall on the screen, and its sides are this tall. */
const RISE = 1.2;
const LIGHT = { top: 1.12, south: 0.86, east: 0.64, inShadow: 0.76 };
const SHADOW_BLOCKS = 14;
/** Pixels in a unit. A small island is not blown up to fill the picture. */
const UNIT = { least: 2, most: 30 };

const across = ({ x, z }: Voxel) => x - z;
const down = ({ x, y, z }: Voxel) => (x + z) / 2 - y * RISE;

type ShapeAt = (x: number, y: number, z: number) => Shape | undefined;

/** The blocks that have a face towards the viewer, from the back to the front. */
function* visibleVoxels(area: Area, columnAt: ColumnAt, shapeAt: ShapeAt): Generator<Voxel> {
  for (let z = area.minZ; z <= area.maxZ; z++)
    for (let x = area.minX; x <= area.maxX; x++)
      for (const { topY, bottomY } of columnAt(x, z).toReversed()) {
        const shape = shapeAt(x, topY, z);
        const hides = (other?: Shape) => other?.isSolid || (other === shape && shape?.width === 1);
        for (let y = bottomY; shape && y <= topY; y++) {
          const isCovered = y < topY || hides(shapeAt(x, y + 1, z));
          if (!isCovered || !hides(shapeAt(x + 1, y, z)) || !hides(shapeAt(x, y, z + 1)))
            yield { x, y, z, shape };
        }
      }
}

function rangeOf(voxels: Iterable<Voxel>) {
  const range = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const voxel of voxels) {
    range.left = Math.min(range.left, across(voxel) - 1);
    range.right = Math.max(range.right, across(voxel) + 1);
    range.top = Math.min(range.top, down(voxel) - RISE - 0.5);
    range.bottom = Math.max(range.bottom, down(voxel) + 0.5);
  }
  return range.left === Infinity ? { left: 0, right: 1, top: 0, bottom: 1 } : range;
}

/** `foot` is where the middle of the block's underside is in the picture. */
function drawVoxel(
  raster: Raster,
  foot: { x: number; y: number },
  unit: number,
  { x, y, z, shape }: Voxel,
  shapeAt: ShapeAt,
): void {
  const half = Math.max(1, Math.round(shape.width * unit));
  const lid = foot.y - shape.height * RISE * unit;
  const shade = 1 + shape.grain * grainAt(x, y, z);
  let topLight = LIGHT.top;
  for (let up = 1; up <= SHADOW_BLOCKS && topLight === LIGHT.top; up++)
    if (shapeAt(x - Math.ceil(up / 2), y + up, z + Math.floor(up / 4))?.isSolid)
      topLight = LIGHT.inShadow;
  // Where two clear blocks of a kind touch, no face shows.
  const joins = (other?: Shape) => shape.cover < 1 && other === shape;
  const hasTop = !joins(shapeAt(x, y + 1, z));
  const [hasSouth, hasEast] = [!joins(shapeAt(x, y, z + 1)), !joins(shapeAt(x + 1, y, z))];

  for (let offset = -half; offset < half; offset++) {
    const bulge = (half - Math.abs(offset + 0.5)) / 2;
    const [edge, end] = [Math.round(lid + bulge), Math.round(foot.y + bulge)];
    for (let row = Math.round(lid - bulge); hasTop && row < edge; row++)
      paint(raster, foot.x + offset, row, shape.colour, topLight * shade, shape.cover);
    const light = (offset < 0 ? LIGHT.south : LIGHT.east) * shade;
    for (let row = edge; (offset < 0 ? hasSouth : hasEast) && row < end; row++) {
      const colour = row - edge < unit * 0.3 ? shape.colour : shape.sideColour;
      paint(raster, foot.x + offset, row, colour, light, shape.cover);
    }
  }
}

/** Draws the blocks that are in `area`. The picture fits closely around them, and is near `size`. */
export function drawInPerspective(
  surface: Surface,
  area: Area,
  size: { width: number; height: number },
): Raster {
  const [anyColumnAt, shapes] = [unpackSurface(surface), shapesOf(surface.palette)];
  const columnAt: ColumnAt = (x, z) => (isInside(area, { x, z }) ? anyColumnAt(x, z) : []);
  const shapeAt: ShapeAt = (x, y, z) => {
    const run = columnAt(x, z).find(({ bottomY }) => bottomY <= y);
    return run && run.topY >= y ? shapes.get(run.block) : undefined;
  };
  const { left, right, top, bottom } = rangeOf(visibleVoxels(area, columnAt, shapeAt));
  const fitting = Math.min(size.width / (right - left), size.height / (bottom - top));
  const unit = Math.max(UNIT.least, Math.min(UNIT.most, 2 * Math.ceil(fitting / 2)));
  const raster = emptyRaster((right - left) * unit, Math.ceil((bottom - top) * unit) + 1);
  for (const voxel of visibleVoxels(area, columnAt, shapeAt)) {
    const foot = { x: (across(voxel) - left) * unit, y: (down(voxel) - top) * unit };
    drawVoxel(raster, foot, unit, voxel, shapeAt);
  }
  return raster;
}

import { blockFacts } from "../blocks/facts";

/** How a block is drawn: as a box that stands in the middle of its place. */
export interface Shape {
  colour: number;
  sideColour: number;
  /** Each is a share of a whole block. */
  width: number;
  height: number;
  /** How much of what is behind it it hides, up to 1. */
  cover: number;
  /** How much its shade varies from one block to the next. */
  grain: number;
  /** True if it hides its neighbours' faces and casts a shadow. */
  isSolid: boolean;
}

const CAPPED_SOIL = /:(?:grass_block|podzol|mycelium|dirt_path)$/;
const CLEAR = /glass|:ice$/;
const FLAT = /carpet$|pressure_plate$|rail$|:(?:snow|lily_pad|redstone_wire|pink_petals)$/;
const POST = /(?:torch|lantern|rod|chain|bars|pane|candle|pot)$/;
const UNSEEN = /:(?:barrier|light|structure_void)$/;

function boxOf(name: string): [width: number, height: number] {
  const { isFullCube, isFluid, isPassable, cut } = blockFacts(name);
  if (isFullCube || isFluid) return [1, 1];
  if (cut === "slab") return [1, 0.5];
  if (cut === "wall") return [0.6, 1];
  if (cut === "fence" || POST.test(name)) return [0.35, 0.9];
  if (FLAT.test(name)) return [1, 0.1];
  return isPassable ? [0.55, 0.6] : [1, 1];
}

/** Undefined for a block that the game does not show. */
export function shapeOf(name: string): Shape | undefined {
  const { colour, isAir, isLeaves, isPlant } = blockFacts(name);
  if (isAir || UNSEEN.test(name)) return undefined;
  const [width, height] = boxOf(name);
  const cover = CLEAR.test(name) ? 0.45 : name === "minecraft:water" ? 0.75 : 1;
  return {
    colour,
    sideColour: CAPPED_SOIL.test(name) ? blockFacts("dirt").colour : colour,
    width,
    height,
    cover,
    grain: isLeaves || isPlant ? 0.1 : 0.04,
    isSolid: width === 1 && height === 1 && cover === 1,
  };
}

/** `shapeOf`, worked out once for each block of a surface. */
export const shapesOf = (palette: readonly string[]): Map<string, Shape | undefined> =>
  new Map(palette.map((name) => [name, shapeOf(name)]));

import { deflateSync, inflateSync } from "node:zlib";

/** Blocks of one kind, one on top of another. It includes both ends. */
export interface Run {
  /** Such as `minecraft:oak_leaves`. */
  block: string;
  topY: number;
  bottomY: number;
}

/** What the pictures show of an area, as it is sent and stored. */
export interface Surface {
  minX: number;
  minZ: number;
  width: number;
  depth: number;
  palette: string[];
  /**
   * In base64, compressed with zlib: little-endian 16-bit integers. For each column, row by row
   * from the north-west, they give its number of runs. Then for each of its runs, from the highest
   * down, they give the block's place in the palette, the top's height and the bottom's.
   */
  columns: string;
}

export type Frame = Pick<Surface, "minX" | "minZ" | "width" | "depth">;

/** The runs at a place in the world, from the highest down and without air. None in the void. */
export type ColumnAt = (x: number, z: number) => readonly Run[];

const MOST_RUNS = 32;
const NUMBERS_IN_A_RUN = 3;
/** An island that is more intricate than this is drawn with fewer runs. */
const USUAL_MOST_CHARACTERS = 150_000;

/** In a column that has more than `mostRuns`, the last one that is kept reaches to the bottom. */
function pack(frame: Frame, columnAt: ColumnAt, mostRuns: number): Surface {
  const numbers: number[] = [];
  const places = new Map<string, number>();
  for (let z = frame.minZ; z < frame.minZ + frame.depth; z++)
    for (let x = frame.minX; x < frame.minX + frame.width; x++) {
      const runs = columnAt(x, z);
      numbers.push(Math.min(runs.length, mostRuns));
      let left = mostRuns;
      for (const { block, topY, bottomY } of runs) {
        if (left-- === 0) break;
        let place = places.get(block);
        if (place === undefined) places.set(block, (place = places.size));
        numbers.push(place, topY, (left === 0 ? runs.at(-1)?.bottomY : null) ?? bottomY);
      }
    }
  const columns = deflateSync(new Int16Array(numbers), { level: 3 }).toString("base64");
  return { ...frame, palette: [...places.keys()], columns };
}

export function packSurface(frame: Frame, columnAt: ColumnAt): Surface {
  for (let mostRuns = MOST_RUNS; ; mostRuns /= 2) {
    const surface = pack(frame, columnAt, mostRuns);
    if (mostRuns === 1 || surface.columns.length <= USUAL_MOST_CHARACTERS) return surface;
  }
}

/** The game allows no dimension to be higher or deeper. */
const MOST_HEIGHT = 2032;
const VOID: readonly Run[] = [];

/** Throws if the columns are damaged, or do not fit the frame or the palette. */
export function unpackSurface({ minX, minZ, width, depth, palette, columns }: Surface): ColumnAt {
  const maxOutputLength = width * depth * (1 + MOST_RUNS * NUMBERS_IN_A_RUN) * 2;
  const bytes = inflateSync(Buffer.from(columns, "base64"), { maxOutputLength });
  let offset = -2;
  const next = () => bytes.readInt16LE((offset += 2));
  const all = Array.from({ length: width * depth }, () => {
    const length = next();
    if (length === 0) return VOID;
    let ceiling = MOST_HEIGHT;
    return Array.from({ length }, (): Run => {
      const [block, topY, bottomY] = [palette[next()], next(), next()];
      if (!block) throw new RangeError("A column names a block that is not in the palette.");
      if (topY >= ceiling || bottomY > topY || bottomY < -MOST_HEIGHT)
        throw new RangeError("A column's runs overlap, or are outside the world.");
      ceiling = bottomY;
      return { block, topY, bottomY };
    });
  });
  if (offset + 2 !== bytes.length) throw new RangeError("The columns do not fit their frame.");
  return (x, z) =>
    (x >= minX && x < minX + width ? all[(z - minZ) * width + (x - minX)] : undefined) ?? VOID;
}

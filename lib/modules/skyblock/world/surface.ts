import { unzlibSync, zlibSync } from "fflate";

/** What the map needs to know of one column of the world. Heights are those of blocks. */
export interface Column {
  /** The highest block, such as `minecraft:oak_leaves`. */
  top: string;
  topY: number;
  /** The lowest block, which gives an island its underside. */
  bottom: string;
  bottomY: number;
}

/** An area seen from above, as it is sent and stored. */
export interface Surface {
  minX: number;
  minZ: number;
  width: number;
  depth: number;
  palette: string[];
  /**
   * In base64, compressed with zlib: four planes of little-endian 16-bit integers, each with one
   * value for each column, row by row from the north-west. They give the top block, its height, the
   * bottom block and its height. A block is its place in the palette, from 1, and 0 is the void.
   */
  columns: string;
}

export type Frame = Pick<Surface, "minX" | "minZ" | "width" | "depth">;
export type ColumnAt = (x: number, z: number) => Column | undefined;

const PLANES = 4;

/** `columnAt` takes coordinates in the world, and returns undefined over the void. */
export function packSurface(frame: Frame, columnAt: ColumnAt): Surface {
  const size = frame.width * frame.depth;
  const planes = new Int16Array(PLANES * size);
  const numbers = new Map<string, number>();
  function numberOf(block: string): number {
    const number = numbers.get(block) ?? numbers.size + 1;
    numbers.set(block, number);
    return number;
  }
  for (let at = 0; at < size; at++) {
    const [x, z] = [frame.minX + (at % frame.width), frame.minZ + Math.floor(at / frame.width)];
    const column = columnAt(x, z);
    if (!column) continue;
    planes[at] = numberOf(column.top);
    planes[size + at] = column.topY;
    planes[2 * size + at] = numberOf(column.bottom);
    planes[3 * size + at] = column.bottomY;
  }
  const columns = Buffer.from(zlibSync(new Uint8Array(planes.buffer))).toString("base64");
  return { ...frame, palette: [...numbers.keys()], columns };
}

/** Throws if the columns are damaged, or do not fit the frame or the palette. */
export function unpackSurface({ minX, minZ, width, depth, palette, columns }: Surface): ColumnAt {
  const size = width * depth;
  const expectedBytes = PLANES * size * Int16Array.BYTES_PER_ELEMENT;
  // The buffer bounds the decompression. Its one spare byte shows that there was too much.
  const out = new Uint8Array(expectedBytes + 1);
  if (unzlibSync(Buffer.from(columns, "base64"), { out }).length !== expectedBytes)
    throw new RangeError("The columns do not have the size of their frame.");
  const planes = new Int16Array(out.buffer, 0, PLANES * size);
  for (const start of [0, 2 * size])
    if (planes.subarray(start, start + size).some((n) => n < 0 || n > palette.length))
      throw new RangeError("A column names a block that is not in the palette.");
  return (x, z) => {
    if (x < minX || x >= minX + width || z < minZ || z >= minZ + depth) return undefined;
    const at = (z - minZ) * width + (x - minX);
    const top = palette[(planes[at] ?? 0) - 1];
    if (!top) return undefined;
    const bottom = palette[(planes[2 * size + at] ?? 0) - 1] ?? top;
    return { top, topY: planes[size + at] ?? 0, bottom, bottomY: planes[3 * size + at] ?? 0 };
  };
}

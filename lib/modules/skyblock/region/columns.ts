import { CHUNK_SIDE, type Area } from "../world/grid";
import type { Column, Frame } from "../world/surface";
import { isAir } from "./block-state";
import { stateIn, type Section } from "./section";

const COLUMNS = CHUNK_SIDE * CHUNK_SIDE;

/** The columns of one chunk, in the order of `columnIndex`. */
export type Columns = (Column | undefined)[];

export const columnIndex = (x: number, z: number): number => ((z & 15) << 4) | (x & 15);

export const frameOf = ({ minX, minZ, maxX, maxZ }: Area): Frame => ({
  minX,
  minZ,
  width: maxX - minX + 1,
  depth: maxZ - minZ + 1,
});

/** Finds the highest and the lowest block of each column. `sections` go from the lowest up. */
export function columnsOf(sections: readonly Section[]): Columns {
  const columns: Columns = new Array<undefined>(COLUMNS);
  for (const section of sections) {
    const { blocks, palette } = section;
    const isSolid = Uint8Array.from(palette, (state) => Number(!isAir(state)));
    if (!isSolid.includes(1)) continue;
    const heightOf = (index: number) => section.y * CHUNK_SIDE + (index >> 8);
    for (let at = 0; at < COLUMNS; at++) {
      let high = blocks.length - COLUMNS + at;
      while (high >= 0 && !isSolid[blocks[high] ?? 0]) high -= COLUMNS;
      if (high < 0) continue;
      const [top, topY] = [stateIn(section, high).name, heightOf(high)];
      const below = columns[at];
      if (below) {
        below.top = top;
        below.topY = topY;
        continue;
      }
      let low = at;
      while (!isSolid[blocks[low] ?? 0]) low += COLUMNS;
      columns[at] = { top, topY, bottom: stateIn(section, low).name, bottomY: heightOf(low) };
    }
  }
  return columns;
}

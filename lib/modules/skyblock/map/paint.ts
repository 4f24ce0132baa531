import type { Raster } from "@/module-kit/pictures";

/** Even a black block gets this much light, or it would vanish against the night sky. */
const DARKEST = 18;

/** Lays a colour, 0xRRGGBB, over one pixel. `light` and `cover` are 1 for the plain colour. */
export function paint(
  { data, width }: Raster,
  x: number,
  y: number,
  colour: number,
  light: number,
  cover = 1,
): void {
  const at = (y * width + x) * 4;
  const showing = cover === 1 ? 0 : ((data[at + 3] ?? 0) / 255) * (1 - cover);
  for (let channel = 0; channel < 3; channel++) {
    const own = Math.min(255, (DARKEST + ((colour >> (16 - 8 * channel)) & 255) * 0.92) * light);
    data[at + channel] = (own * cover + (data[at + channel] ?? 0) * showing) / (cover + showing);
  }
  data[at + 3] = (cover + showing) * 255;
}

/** From -1 to 1, and always the same for one place. It keeps a wall of one block from looking flat. */
export function grainAt(x: number, y: number, z: number): number {
  const mixed = Math.imul(x, 374_761_393) + Math.imul(y, 668_265_263) + Math.imul(z, 1_440_670_441);
  return Math.imul(mixed ^ (mixed >>> 13), 1_274_126_177) / 2 ** 31;
}

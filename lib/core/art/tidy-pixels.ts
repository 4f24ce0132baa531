import { pixelsOf, sample, type Box, type Raster } from "./raster";

/** Pixel art is at most this wide and high, once any enlargement is undone. */
const PIXEL_ART_SIDE = 128;

export const isPixelArt = ({ width, height }: { width: number; height: number }): boolean =>
  Math.max(width, height) <= PIXEL_ART_SIDE;

/**
 * The box around the visible pixels, or null if there are none. Also erases the colour of the
 * transparent pixels in place, since any data could be hidden there.
 */
function visibleBox({ data, width, height }: Raster): Box | null {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (data[at + 3] === 0) {
        data[at] = data[at + 1] = data[at + 2] = 0;
        continue;
      }
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The side of the largest squares of one colour that tile the box. */
function blockSize(raster: Raster, { left, top, width, height }: Box): number {
  const pixels = pixelsOf(raster);
  let size = gcd(width, height);
  for (let y = 0; y < height && size > 1; y++) {
    for (let x = 0, at = (top + y) * raster.width + left; x < width; x++, at++) {
      if (x % size !== 0 && pixels[at] !== pixels[at - 1]) size = gcd(size, x);
      if (y % size !== 0 && pixels[at] !== pixels[at - raster.width]) size = gcd(size, y);
    }
  }
  return size;
}

/**
 * Cuts off transparent margins, and shrinks enlarged pixel art back to its original size. Returns
 * null if no pixel is visible. Tidying the result again changes nothing.
 */
export function tidyPixels(raster: Raster): Raster | null {
  const box = visibleBox(raster);
  if (!box) return null;
  const size = blockSize(raster, box);
  const reduced = { width: box.width / size, height: box.height / size };
  const { width, height } = isPixelArt(reduced) ? reduced : box;
  return sample(raster, box, width, height);
}

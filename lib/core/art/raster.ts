import sharp, { type Sharp } from "sharp";

/** RGBA, row by row from the top left. */
export interface Raster {
  data: Uint8Array;
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const emptyRaster = (width: number, height: number): Raster => ({
  data: new Uint8Array(width * height * 4),
  width,
  height,
});

export const toSharp = ({ data, width, height }: Raster): Sharp =>
  sharp(data, { raw: { width, height, channels: 4 } });

export async function toRaster(image: Sharp): Promise<Raster> {
  const { data, info } = await image
    .toColourspace("srgb")
    .ensureAlpha()
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true });
  // The data is copied so that it starts on a four-byte boundary, which `pixelsOf` needs.
  return { data: new Uint8Array(data), width: info.width, height: info.height };
}

/** A view of the raster's own memory, with one 32-bit number for each pixel. */
export const pixelsOf = ({ data }: Raster): Uint32Array =>
  new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

/** Scales a box of `source` to `width` × `height`, by nearest-neighbour sampling. */
export function sample(source: Raster, box: Box, width: number, height: number): Raster {
  const result = emptyRaster(width, height);
  const [from, to] = [pixelsOf(source), pixelsOf(result)];
  for (let y = 0; y < height; y++) {
    const row = (box.top + Math.floor((y * box.height) / height)) * source.width + box.left;
    for (let x = 0; x < width; x++)
      to[y * width + x] = from[row + Math.floor((x * box.width) / width)] ?? 0;
  }
  return result;
}

export function enlarge(source: Raster, zoom: number): Raster {
  const { width, height } = source;
  return sample(source, { left: 0, top: 0, width, height }, width * zoom, height * zoom);
}

/** Draws `upper` onto `lower` in place, and returns `lower`. `upper` must fit inside `lower`. */
export function layOver(lower: Raster, upper: Raster, left = 0, top = 0): Raster {
  for (let y = 0; y < upper.height; y++) {
    for (let x = 0; x < upper.width; x++) {
      const from = (y * upper.width + x) * 4;
      const cover = (upper.data[from + 3] ?? 0) / 255;
      if (cover === 0) continue;
      const to = ((top + y) * lower.width + left + x) * 4;
      const showing = ((lower.data[to + 3] ?? 0) / 255) * (1 - cover);
      for (let channel = 0; channel < 3; channel++) {
        const light =
          (upper.data[from + channel] ?? 0) * cover + (lower.data[to + channel] ?? 0) * showing;
        lower.data[to + channel] = Math.round(light / (cover + showing));
      }
      lower.data[to + 3] = Math.round((cover + showing) * 255);
    }
  }
  return lower;
}

export const isOpaque = ({ data }: Raster): boolean =>
  data.every((value, index) => index % 4 !== 3 || value === 255);

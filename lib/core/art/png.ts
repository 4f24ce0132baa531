import { enlarge, toSharp, type Raster } from "./raster";

export const toPng = (raster: Raster, zoom = 1): Promise<Buffer> =>
  toSharp(zoom === 1 ? raster : enlarge(raster, zoom))
    .png({ compressionLevel: 9 })
    .toBuffer();

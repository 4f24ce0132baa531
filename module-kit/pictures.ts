// What a module may import to draw pictures on the server. `servePicture` is in pages.ts.

export { emptyRaster, toSharp, type Raster } from "@/lib/core/art/raster";
export { toPng } from "@/lib/core/art/png";
export type { DrawnPicture } from "@/lib/api/serve-picture";

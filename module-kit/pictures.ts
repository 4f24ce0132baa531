// What a module may import to draw pictures on the server, and to serve them.

export { emptyRaster, toSharp, type Raster } from "@/lib/core/art/raster";
export { toPng } from "@/lib/core/art/png";
export { servePicture, type DrawnPicture } from "@/lib/api/serve-picture";

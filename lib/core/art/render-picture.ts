import sharp from "sharp";
import { imageHashOf } from "@/lib/content/catalog/art-reference";
import type { Db } from "@/lib/platform/db/database";
import { drawPicture } from "./draw-picture";
import { findImage } from "./images";
import { artOf, extensionOf, type Picture } from "./pictures";
import { placeUpload } from "./place-upload";
import { toPng } from "./png";
import { enlarge, toRaster, toSharp, type Raster } from "./raster";

export interface Encoded {
  bytes: Buffer;
  type: "image/png" | "image/webp" | "image/svg+xml";
  /**
   * True if the upload is missing and our own drawing replaces it. Such a result must not be
   * cached, since the upload may still arrive.
   */
  isStandIn: boolean;
}

async function renderUpload(db: Db, picture: Picture, zoom?: number): Promise<Raster | undefined> {
  if (picture.of === "back" || !picture.art) return undefined;
  const png = await findImage(db, imageHashOf(picture.art));
  return png && placeUpload(picture, picture.art, await toRaster(sharp(png)), zoom);
}

/** The picture at `zoom` times 44 × 60 pixels. */
export const renderPicture = async (db: Db, picture: Picture, zoom: number): Promise<Raster> =>
  (await renderUpload(db, picture, zoom)) ?? enlarge(drawPicture(picture), zoom);

/** The picture as the site serves it. */
export async function encodePicture(db: Db, picture: Picture): Promise<Encoded> {
  const upload = await renderUpload(db, picture);
  if (upload && extensionOf(picture) === "webp") {
    const bytes = await toSharp(upload).webp({ quality: 90, smartSubsample: true }).toBuffer();
    return { bytes, type: "image/webp", isStandIn: false };
  }
  return {
    bytes: await toPng(upload ?? drawPicture(picture)),
    type: "image/png",
    isStandIn: !upload && artOf(picture) !== undefined,
  };
}

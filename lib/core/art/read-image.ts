import { createHash } from "node:crypto";
import sharp from "sharp";
import { artReference } from "@/lib/content/catalog/art-reference";
import { Refusal } from "@/lib/platform/base/refusal";
import { CARD_HEIGHT, CARD_WIDTH } from "./draw/frame";
import { MAX_IMAGE_MEGABYTES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE } from "./limits";
import { toPng } from "./png";
import { toRaster, toSharp, type Raster } from "./raster";
import { isPixelArt, tidyPixels } from "./tidy-pixels";

/** An upload that was decoded and encoded again, so that nothing but its pixels remains. */
export interface CleanImage {
  hash: string;
  png: Buffer;
  /** The value for an `art` key. A card-shaped picture is shown whole, and any other is framed. */
  art: string;
}

/** The size of one frame of an animated texture. With no size, the largest square is used. */
export interface Frame {
  width?: number | undefined;
  height?: number | undefined;
}

/**
 * The first bytes of PNG, JPEG, GIF and WebP files. No other format may reach a decoder, because an
 * SVG, for example, can refer to other files.
 */
const SIGNATURES = /^(\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s;
const STORED_SIDE = 480;
/** For a picture that the admin is about to crop, since only a part of it will show. */
export const DETAILED_SIDE = 1024;
/** A larger picture is reduced as it is decoded, so that it never sits whole in memory. */
const SCANNED_SIDE = 2048;

const invalid = (why: string) => new Refusal("invalid_image", `This picture ${why}.`);

const tooLarge = () =>
  new Refusal(
    "image_too_large",
    `A picture is limited to ${MAX_IMAGE_MEGABYTES} MB, ${MAX_IMAGE_PIXELS} pixels, and ${MAX_IMAGE_SIDE} pixels a side.`,
  );

const inside = (side: number) =>
  ({ width: side, height: side, fit: "inside", withoutEnlargement: true }) as const;

const damaged = (): never => {
  throw invalid("is damaged or cut short");
};

async function decode(bytes: Uint8Array, frame?: Frame): Promise<Raster> {
  if (bytes.length > MAX_IMAGE_MEGABYTES * 1024 * 1024) throw tooLarge();
  if (!SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 12))))
    throw invalid("is not a PNG, JPEG, GIF or WebP file");
  const image = sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false });
  const { width, height } = await image.metadata().catch(damaged);
  if (width * height > MAX_IMAGE_PIXELS || Math.max(width, height) > MAX_IMAGE_SIDE)
    throw tooLarge();
  if (frame) {
    const square = frame.width || frame.height ? Infinity : Math.min(width, height);
    const side = (asked = square, whole: number) => Math.min(asked, whole);
    image.extract({
      left: 0,
      top: 0,
      width: side(frame.width, width),
      height: side(frame.height, height),
    });
  }
  return toRaster(image.resize(inside(SCANNED_SIDE))).catch(damaged);
}

function tidy(raster: Raster): Raster {
  const tidied = tidyPixels(raster);
  if (!tidied) throw invalid("is wholly transparent");
  return tidied;
}

export function hasShape({ width, height }: Raster, shapeWidth: number, shapeHeight: number) {
  return Math.abs(Math.log(width / height / (shapeWidth / shapeHeight))) < 0.12;
}

/**
 * Reading the resulting PNG again gives the same hash. So exported pictures keep their names when
 * they are imported.
 */
export async function readImage(
  bytes: Uint8Array,
  frame?: Frame,
  side = STORED_SIDE,
): Promise<CleanImage> {
  let raster = tidy(await decode(bytes, frame));
  if (Math.max(raster.width, raster.height) > side)
    raster = tidy(await toRaster(toSharp(raster).resize(inside(side))));
  const digest = createHash("sha256").update(`${raster.width}:`).update(raster.data).digest("hex");
  const hash = (isPixelArt(raster) ? "p" : "s") + digest.slice(0, 24);
  const art = artReference(hash, !hasShape(raster, CARD_WIDTH, CARD_HEIGHT));
  return { hash, png: await toPng(raster), art };
}

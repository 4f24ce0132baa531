import sharp, { type Sharp } from "sharp";
import { imageHashOf } from "@/lib/content/catalog/art-reference";
import { PALETTES } from "@/lib/content/catalog/look/palettes";
import type { Branding, Theme } from "@/lib/content/catalog/schema/branding";
import type { Db } from "@/lib/platform/db/database";
import {
  ICON_USES,
  iconAddress,
  iconOf,
  logoAddress,
  logoOf,
  type IconUse,
} from "./brand-addresses";
import { drawLogo } from "./draw/icons";
import { findImage } from "./images";
import { enlarge, isOpaque, pixelsOf, toRaster, toSharp, type Raster } from "./raster";
import type { Encoded } from "./render-picture";
import { isPixelArt } from "./tidy-pixels";

const LOGO_SIDE = 480;
/** A small picture with more colours than this has soft edges, which square pixels would spoil. */
const PIXEL_ART_COLORS = 48;

/** Fits a picture in a square. Pixel art is first enlarged by a whole number, to stay crisp. */
function fitted(raster: Raster, side: number): Sharp {
  const isCrisp = isPixelArt(raster) && new Set(pixelsOf(raster)).size <= PIXEL_ART_COLORS;
  const zoom = isCrisp ? Math.ceil(side / Math.max(raster.width, raster.height)) : 1;
  return toSharp(enlarge(raster, zoom)).resize(side, side, { fit: "inside" });
}

/** Our own logo stands in for an upload that this site does not have. */
async function load(db: Db, art: string) {
  const png = await findImage(db, imageHashOf(art));
  return { raster: png ? await toRaster(sharp(png)) : drawLogo(), isStandIn: !png };
}

export async function encodeLogo(db: Db, art: string): Promise<Encoded> {
  const { raster, isStandIn } = await load(db, art);
  const webp = fitted(raster, LOGO_SIDE).webp({ quality: 90, smartSubsample: true });
  return { bytes: await webp.toBuffer(), type: "image/webp", isStandIn };
}

export async function encodeIcon(
  db: Db,
  art: string,
  use: IconUse,
  theme: Theme,
): Promise<Encoded> {
  const { raster, isStandIn } = await load(db, art);
  const { size, share } = ICON_USES[use];
  // A full square was drawn with its own background and margins.
  const isFull = raster.width === raster.height && isOpaque(raster);
  const input = await fitted(raster, Math.round(size * (isFull ? 1 : (share ?? 1))))
    .png()
    .toBuffer();
  const background = share ? PALETTES[theme].leather : "#00000000";
  const square = sharp({ create: { width: size, height: size, channels: 4, background } });
  return {
    bytes: await square.composite([{ input }]).png().toBuffer(),
    type: "image/png",
    isStandIn,
  };
}

/** The logo or the icon that has this address. No other upload can be reached through it. */
export async function brandPicture(db: Db, web: Branding, address: string) {
  const [logo, icon] = [logoOf(web), iconOf(web)];
  if (logo && address === logoAddress(web)) return encodeLogo(db, logo);
  const use = (Object.keys(ICON_USES) as IconUse[]).find(
    (one) => address === iconAddress(web, one),
  );
  return icon && use ? encodeIcon(db, icon, use, web.theme) : undefined;
}

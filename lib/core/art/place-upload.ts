import { cropOf, isFramed, isSmooth, type Crop } from "@/lib/content/catalog/art-reference";
import { cropBoxes, placeOf, type Illustrated, type Size } from "./crop";
import { drawBlank, drawTrim } from "./draw/card";
import { channels, WHITE } from "./draw/color";
import { drawFoil } from "./draw/foil";
import { CARD_HEIGHT, CARD_WIDTH } from "./draw/frame";
import { addSparkles, spectrum } from "./draw/holo";
import { GOLD } from "./draw/materials";
import { Pixmap } from "./draw/pixmap";
import { Random } from "./draw/random";
import { boosterFoil, themeFoil } from "./draw/wrapper";
import { emptyRaster, enlarge, isOpaque, layOver, toRaster, toSharp } from "./raster";
import type { Box, Raster } from "./raster";
import { hasShape } from "./read-image";

const SMOOTH_ZOOM = 8;
const SHEEN_STRENGTH = 0.35;

/** How much to enlarge the card. For uncropped pixel art, the least zoom that keeps every pixel. */
const zoomFor = (image: Raster, art: string, box: Box) =>
  isSmooth(art) || cropOf(art)
    ? SMOOTH_ZOOM
    : Math.ceil(Math.max(image.width / box.width, image.height / box.height));

async function cut(image: Raster, art: string, place: Size, crop: Crop): Promise<Raster> {
  const { from, to } = cropBoxes(image, place, crop);
  const kernel = isSmooth(art) || to.width < from.width ? "lanczos3" : "nearest";
  const part = toSharp(image).extract(from).resize(to.width, to.height, { fit: "fill", kernel });
  return layOver(emptyRaster(place.width, place.height), await toRaster(part), to.left, to.top);
}

async function fit(image: Raster, art: string, width: number, height: number): Promise<Raster> {
  const crop = cropOf(art);
  if (crop) return cut(image, art, { width, height }, crop);
  const wholeZoom = Math.floor(Math.min(width / image.width, height / image.height));
  const fillsBox = isOpaque(image) && isFramed(art);
  if (!isSmooth(art) && !fillsBox && wholeZoom > 0) return enlarge(image, wholeZoom);
  return toRaster(
    toSharp(image).resize(width, height, {
      fit: fillsBox || hasShape(image, width, height) ? "cover" : "inside",
      kernel: isSmooth(art) || wholeZoom === 0 ? "lanczos3" : "nearest",
    }),
  );
}

/** Blends slanted rainbow bands into the picture. Transparent pixels stay transparent. */
function addSheen({ data, width, height }: Raster, zoom: number): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const across = ((x + y) / zoom + 40) % 48;
      if (across >= 14) continue;
      channels(spectrum(across / 2)).forEach((foil, channel) => {
        const at = (y * width + x) * 4 + channel;
        data[at] = Math.round((data[at] ?? 0) * (1 - SHEEN_STRENGTH) + foil * SHEEN_STRENGTH);
      });
    }
  }
}

/**
 * Prints `layer` on a wrapper. The wrapper's shading is linear in the printed colour, so each pixel
 * is interpolated between a wrapper printed in black and one printed in white.
 */
function printOnFoil(picture: Exclude<Illustrated, { of: "card" }>, layer: Raster, zoom: number) {
  const foil = picture.of === "pack" ? themeFoil(picture.theme) : boosterFoil(picture);
  const wrapper = (print: number) =>
    enlarge(
      drawFoil(picture.of === "pack" ? foil : GOLD, () => print),
      zoom,
    );
  const [result, lit] = [wrapper(0), wrapper(WHITE)];
  const ground = new Pixmap(CARD_WIDTH, CARD_HEIGHT).paint(() => foil.shade);
  const print = layOver(enlarge(ground, zoom), layer);
  result.data.forEach((dark, at) => {
    result.data[at] = Math.round(
      dark + (((lit.data[at] ?? 0) - dark) * (print.data[at] ?? 0)) / 255,
    );
  });
  return result;
}

/** Draws a card or a wrapper that shows an upload, at `zoom` times 44 × 60 pixels. */
export async function placeUpload(
  picture: Illustrated,
  art: string,
  image: Raster,
  askedZoom?: number,
): Promise<Raster> {
  const box = placeOf(picture, art);
  const zoom = askedZoom ?? zoomFor(image, art, box);
  const fitted = await fit(image, art, box.width * zoom, box.height * zoom);
  const layer = layOver(
    emptyRaster(CARD_WIDTH * zoom, CARD_HEIGHT * zoom),
    fitted,
    box.left * zoom + Math.floor((box.width * zoom - fitted.width) / 2),
    box.top * zoom + Math.floor((box.height * zoom - fitted.height) / 2),
  );
  if (picture.of !== "card") return isFramed(art) ? printOnFoil(picture, layer, zoom) : layer;

  const needsFoil = picture.holo && !picture.isFoiled;
  if (needsFoil) addSheen(layer, zoom);
  if (isFramed(art)) {
    const blank = enlarge(drawBlank(picture), zoom);
    return layOver(layOver(blank, layer), enlarge(drawTrim(picture), zoom));
  }
  const sparkles = new Pixmap(CARD_WIDTH, CARD_HEIGHT);
  if (needsFoil) addSparkles(sparkles, new Random(`sparkles:${picture.seed}`));
  return layOver(layer, enlarge(sparkles, zoom));
}

import { isFramed, isSmooth } from "@/lib/content/catalog/art-reference";
import { BORDER, drawBlank, drawTrim } from "./draw/card";
import { channels, WHITE } from "./draw/color";
import { drawFoil, SEAM_HEIGHT } from "./draw/foil";
import { CARD_HEIGHT, CARD_WIDTH } from "./draw/frame";
import { addSparkles, spectrum } from "./draw/holo";
import { GOLD } from "./draw/materials";
import { Pixmap } from "./draw/pixmap";
import { Random } from "./draw/random";
import { SCENE_HEIGHT, SCENE_WIDTH } from "./draw/scenes/scenery";
import { boosterFoil, themeFoil } from "./draw/wrapper";
import type { Picture } from "./pictures";
import { emptyRaster, enlarge, isOpaque, layOver, toRaster, toSharp } from "./raster";
import type { Box, Raster } from "./raster";
import { hasShape } from "./read-image";

type Illustrated = Exclude<Picture, { of: "back" }>;

const WHOLE: Box = { left: 0, top: 0, width: CARD_WIDTH, height: CARD_HEIGHT };
const WINDOW: Box = { left: BORDER, top: BORDER, width: SCENE_WIDTH, height: SCENE_HEIGHT };
const POUCH: Box = { left: 1, top: SEAM_HEIGHT, width: 42, height: CARD_HEIGHT - 2 * SEAM_HEIGHT };

const SMOOTH_ZOOM = 8;
const SHEEN_STRENGTH = 0.35;

/** How much to enlarge the card. For pixel art, it is the least zoom that keeps every pixel. */
const zoomFor = (image: Raster, art: string, box: Box) =>
  isSmooth(art)
    ? SMOOTH_ZOOM
    : Math.ceil(Math.max(image.width / box.width, image.height / box.height));

async function fit(image: Raster, art: string, width: number, height: number): Promise<Raster> {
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
  const box = !isFramed(art) ? WHOLE : picture.of === "card" ? WINDOW : POUCH;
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

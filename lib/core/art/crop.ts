import { isFramed, type Crop } from "@/lib/content/catalog/art-reference";
import type { Picture } from "./pictures";
import type { Box } from "./raster";

// The editor shows a crop as it is dragged, so this file must not import the code that draws.

export type Illustrated = Exclude<Picture, { of: "back" }>;

export type Size = Pick<Box, "width" | "height">;

const WHOLE: Box = { left: 0, top: 0, width: 44, height: 60 };
const WINDOW: Box = { left: 3, top: 3, width: 38, height: 45 };
const POUCH: Box = { left: 1, top: 8, width: 42, height: 44 };

/** Where an upload goes on a card or a wrapper. */
export const placeOf = ({ of }: Pick<Illustrated, "of">, art: string): Box =>
  !isFramed(art) ? WHOLE : of === "card" ? WINDOW : POUCH;

const scales = (image: Size, place: Size) => [
  place.width / image.width,
  place.height / image.height,
];

/** The zoom at which all of the image shows. */
export const fittingZoom = (image: Size, place: Size): number =>
  Math.max(
    1,
    Math.floor((100 * Math.min(...scales(image, place))) / Math.max(...scales(image, place))),
  );

/** Where the whole image lies, from the top left of its place. It may reach beyond that place. */
export function laidOut(image: Size, place: Size, { x, y, zoom }: Crop): Box {
  const scale = (Math.max(...scales(image, place)) * zoom) / 100;
  const [width, height] = [image.width * scale, image.height * scale];
  return {
    left: ((place.width - width) * x) / 100,
    top: ((place.height - height) * y) / 100,
    width,
    height,
  };
}

function alongAxis(pixels: number, room: number, length: number, percent: number) {
  const taken = Math.max(1, Math.min(pixels, Math.round((pixels * room) / length)));
  const drawn = Math.max(1, Math.min(room, Math.round(length)));
  const startOf = (spare: number) => Math.round((spare * percent) / 100);
  return { taken, from: startOf(pixels - taken), drawn, to: startOf(room - drawn) };
}

/** The part of the image that shows, and the part of its place that it covers, in whole pixels. */
export function cropBoxes(image: Size, place: Size, crop: Crop): { from: Box; to: Box } {
  const { width, height } = laidOut(image, place, crop);
  const across = alongAxis(image.width, place.width, width, crop.x);
  const down = alongAxis(image.height, place.height, height, crop.y);
  return {
    from: { left: across.from, top: down.from, width: across.taken, height: down.taken },
    to: { left: across.to, top: down.to, width: across.drawn, height: down.drawn },
  };
}

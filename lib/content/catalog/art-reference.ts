/** An image's hash: "p" for pixel art or "s" for a smooth picture, then a digest of its pixels. */
export const IMAGE_HASH = "[ps][0-9a-f]{24}";

const FRAMED = "-framed";

const CROP = "-x(100|[1-9]?\\d)y(100|[1-9]?\\d)z(400|[1-3]\\d\\d|[1-9]\\d?)";

/** The value of an `art` key: an uploaded image, shown whole or inside our frame, and its crop. */
export const ART_PATTERN = new RegExp(`^${IMAGE_HASH}(${FRAMED})?(${CROP})?$`);

export const imageHashOf = (art: string): string => art.replace(/-.*/, "");

export const isFramed = (art: string): boolean => art.includes(FRAMED);

export const MAX_CROP_ZOOM = 400;

/** Which part of an image shows, in whole percentages. */
export interface Crop {
  /** With 0, the image's left edge is at the left of its place, and with 100 its right edge is at the right. */
  x: number;
  y: number;
  /** With 100, the image just covers its place. */
  zoom: number;
}

export function cropOf(art: string): Crop | undefined {
  const [, x, y, zoom] = new RegExp(`${CROP}$`).exec(art) ?? [];
  return zoom === undefined ? undefined : { x: Number(x), y: Number(y), zoom: Number(zoom) };
}

export const isSmooth = (art: string | undefined): boolean => art?.startsWith("s") ?? false;

export const artReference = (hash: string, framed: boolean, crop?: Crop): string =>
  hash + (framed ? FRAMED : "") + (crop ? `-x${crop.x}y${crop.y}z${crop.zoom}` : "");

/** Searches the raw texts without parsing them, so that a draft with errors keeps its images. */
export const hashesIn = (texts: readonly string[]): Set<string> =>
  new Set(texts.flatMap((text) => text.match(new RegExp(IMAGE_HASH, "g")) ?? []));

/** A key of the config that can name an image. */
export interface ArtPlace {
  file: "cards" | "boosters" | "groups";
  id: string;
  key: "art" | "holo_art";
}

export interface ArtChange extends ArtPlace {
  art: string;
}

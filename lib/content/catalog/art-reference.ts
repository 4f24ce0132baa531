/** An image's hash: "p" for pixel art or "s" for a smooth picture, then a digest of its pixels. */
export const IMAGE_HASH = "[ps][0-9a-f]{24}";

const FRAMED = "-framed";

/** The value of an `art` key: an uploaded image, shown whole or inside our frame. */
export const ART_PATTERN = new RegExp(`^${IMAGE_HASH}(${FRAMED})?$`);

export const imageHashOf = (art: string): string => art.replace(FRAMED, "");

export const isFramed = (art: string): boolean => art.endsWith(FRAMED);

export const isSmooth = (art: string | undefined): boolean => art?.startsWith("s") ?? false;

export const artReference = (hash: string, framed: boolean): string =>
  framed ? hash + FRAMED : hash;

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

/** A region file that cannot be trusted. Whatever it hides must never be taken for air. */
export class RegionFault extends Error {
  override readonly name = "RegionFault";
}

/** What is wrong with one chunk, as the end of a sentence. Its reader adds which chunk that is. */
export class Damage extends Error {}

/** Quotes a text that comes from a file, which may be of any length and hold any character. */
export const quoted = (text: string): string =>
  `"${text.slice(0, 60).replace(/[^ -~]/g, "?")}${text.length > 60 ? "…" : ""}"`;

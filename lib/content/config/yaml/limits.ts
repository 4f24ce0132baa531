export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_DEPTH = 32;
export const MAX_VALUES = 300_000;
/** Blank lines and comments do not count as values, but take about as long to parse. */
export const MAX_LINES = 200_000;

/** The limit is in UTF-8 bytes. One UTF-16 unit of the string takes one to three of them. */
export const isTooLarge = (text: string): boolean =>
  text.length > MAX_FILE_BYTES ||
  (text.length > MAX_FILE_BYTES / 3 && new TextEncoder().encode(text).length > MAX_FILE_BYTES);

/** Where the first line past the limit starts, if there is one. */
export function excessLineAt(text: string): number | undefined {
  if (text.length <= MAX_LINES) return undefined;
  const lineEnd = /\r\n?|\n/g;
  for (let line = 0; line < MAX_LINES; line++) if (!lineEnd.test(text)) return undefined;
  return lineEnd.lastIndex < text.length ? lineEnd.lastIndex : undefined;
}

export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_DEPTH = 32;
export const MAX_VALUES = 300_000;
/** A blank line or a comment holds no value, yet takes the parser about as long as one. */
export const MAX_LINES = 200_000;

/** In UTF-8, where a UTF-16 unit takes one to three bytes. */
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

/**
 * Finds the key, under `fields` in the translations, of a config field's label and hint. `path` is
 * the file followed by the keys, without entry ids. The longest suffix of the path that has a text
 * wins: `cards__name` is tried before `name`.
 */
export const fieldTextKey = (
  path: readonly string[],
  has: (key: string) => boolean,
): string | undefined => path.map((_, start) => path.slice(start).join("__")).find(has);

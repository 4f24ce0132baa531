/**
 * Finds the key, under `fields` in the translations, of a config field's label and hint. `path` is
 * the file followed by the keys, without entry ids. The longest suffix of the path that has a text
 * wins: `cards__name` is tried before `name`.
 */
export function fieldTextKey(
  path: readonly string[],
  has: (key: string) => boolean,
): string | undefined {
  // A translation has the label of the text that it translates. Its language and its file have none.
  if (path[0] === "translations" && path.length <= 3) return undefined;
  return path.map((_, start) => path.slice(start).join("__")).find(has);
}

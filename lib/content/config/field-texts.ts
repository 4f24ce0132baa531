/**
 * The name, under the messages' `fields`, of a key's label and hint. `path` is the file and the
 * keys without any id. Its longest end that has a text wins: `cards__name`, then `name`.
 */
export const fieldTextKey = (
  path: readonly string[],
  has: (key: string) => boolean,
): string | undefined => path.map((_, start) => path.slice(start).join("__")).find(has);

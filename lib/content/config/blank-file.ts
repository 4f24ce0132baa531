import { warning, type GameFile } from "@/lib/content/catalog/finding";

/**
 * Whether a text has only spaces, comments and document markers. `{}` does not count as blank: it
 * is how an admin empties a file on purpose.
 */
export const isBlank = (text: string): boolean =>
  text.split(/[\r\n]/).every((line) => /^(#.*|---(\s+#.*)?|\.\.\.|)$/.test(line.trim()));

export const blankFileWarning = (file: Exclude<GameFile, "groups" | "cards"> | "module") =>
  warning(`empty_file.${file}`, { braces: "{}" });

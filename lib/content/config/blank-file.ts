import { warning, type ConfigFile } from "@/lib/content/catalog/finding";

/** Whether a text has only spaces, comments and document marks. `{}` is not blank: it is meant. */
export const isBlank = (text: string): boolean =>
  text.split(/[\r\n]/).every((line) => /^(#.*|---(\s+#.*)?|\.\.\.|)$/.test(line.trim()));

export const blankFileWarning = (file: Exclude<ConfigFile, "groups" | "cards"> | "module") =>
  warning(`empty_file.${file}`, { braces: "{}" });

import type { Locale } from "@/lib/i18n/locales";
import type { ModuleFileName } from "./file-names";
import type { ConfigTexts } from "./load-config";
import type { Problem } from "./problems";

/** A file that a module adds to the versioned config. The editor runs `check` in the browser. */
export interface ModuleFile {
  name: ModuleFileName;
  check(text: string, locale?: Locale): Problem[];
}

export const checkModuleFiles = (
  files: readonly ModuleFile[],
  texts: ConfigTexts,
  locale?: Locale,
): Problem[] =>
  files.flatMap((file) => {
    const text = texts[file.name];
    return text === undefined ? [] : file.check(text, locale);
  });

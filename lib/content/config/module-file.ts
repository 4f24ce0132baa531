import type { Locale } from "@/lib/platform/i18n/locales";
import { blankFileWarning, isBlank } from "./blank-file";
import type { ModuleFileName } from "./file-names";
import type { ConfigTexts } from "./load-config";
import { FILE_START, problemWriter, type Problem } from "./problems";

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
    if (text === undefined) return [];
    const problems = file.check(text, locale);
    return problems.length === 0 && isBlank(text)
      ? [problemWriter(locale)(file.name, FILE_START, blankFileWarning("module"))]
      : problems;
  });

import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Locale } from "@/lib/platform/i18n/locales";
import { blankFileWarning, isBlank } from "./blank-file";
import type { ModuleFileName } from "./file-names";
import type { ConfigTexts } from "./load-config";
import { FILE_START, problemWriter, type Problem } from "./problems";
import type { Rename } from "./renames";

/** A file that a module adds to the versioned config. The editor runs `check` in the browser. */
export interface ModuleFile {
  name: ModuleFileName;
  /** `catalog` is that of the files beside it, where they are at hand. It may only add warnings. */
  check(text: string, locale?: Locale, catalog?: Catalog | null): Problem[];
  /** For a file that names the catalog's entries: its text with their new ids. */
  followRenames?(text: string, renames: readonly Rename[]): string;
}

export const checkModuleFiles = (
  files: readonly ModuleFile[],
  texts: ConfigTexts,
  locale?: Locale,
  catalog?: Catalog | null,
): Problem[] =>
  files.flatMap((file) => {
    const text = texts[file.name];
    if (text === undefined) return [];
    const problems = file.check(text, locale, catalog);
    return problems.length === 0 && isBlank(text)
      ? [problemWriter(locale)(file.name, FILE_START, blankFileWarning("module"))]
      : problems;
  });

/** The texts, in which each of these files now names the renamed entries by their new ids. */
export function followRenames(
  files: readonly ModuleFile[],
  texts: ConfigTexts,
  renames: readonly Rename[],
): ConfigTexts {
  const followed = { ...texts };
  for (const file of files) {
    const text = texts[file.name];
    if (text !== undefined && file.followRenames && renames.length > 0)
      followed[file.name] = file.followRenames(text, renames);
  }
  return followed;
}

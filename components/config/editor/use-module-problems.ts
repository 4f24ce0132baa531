import { useLocale } from "next-intl";
import { useMemo } from "react";
import type { ConfigTexts, Problem } from "@/lib/content/config/load-config";
import { checkModuleFiles } from "@/lib/content/config/module-file";
import type { ModuleSection } from "../draft/module-editor";
import type { Checked } from "../draft/use-checked-config";

const lastChecks = new WeakMap<ModuleSection, { inputs: unknown[]; found: Problem[] }>();

/**
 * Adds the problems of the modules' files to those that the worker found. It checks the same texts
 * as the worker did, so it runs once for each of the worker's answers and not at each keystroke.
 */
export function useModuleProblems(checked: Checked, modules: readonly ModuleSection[]): Checked {
  const locale = useLocale();
  return useMemo(() => {
    const files: ConfigTexts = checked.files ?? {};
    const found = modules.flatMap((section) => {
      const of = files[section.file.name];
      if (of === undefined) return [];
      // Only a file that names the catalog's entries is checked again when the catalog changes.
      const catalog = section.file.followRenames && checked.catalog;
      const inputs = [of, locale, catalog];
      let last = lastChecks.get(section);
      if (!last?.inputs.every((input, at) => input === inputs[at])) {
        last = { inputs, found: checkModuleFiles([section.file], files, locale, catalog) };
        lastChecks.set(section, last);
      }
      return last.found;
    });
    return found.length > 0 ? { ...checked, problems: [...checked.problems, ...found] } : checked;
  }, [checked, modules, locale]);
}

import { useLocale } from "next-intl";
import { useMemo } from "react";
import type { ConfigTexts, Problem } from "@/lib/content/config/load-config";
import { checkModuleFiles } from "@/lib/content/config/module-file";
import type { ModuleSection } from "../draft/module-editor";
import type { Checked } from "../draft/use-checked-config";

const lastChecks = new WeakMap<ModuleSection, { of: string; locale: string; found: Problem[] }>();

/**
 * Adds the problems of the modules' files to those that the worker found. It checks the same texts
 * as the worker did, so it runs once for each of the worker's answers and not at each keystroke.
 */
export function useModuleProblems(checked: Checked, modules: readonly ModuleSection[]): Checked {
  const locale = useLocale();
  return useMemo(() => {
    const files: ConfigTexts = checked.files ?? {};
    const found = modules.flatMap((module) => {
      const of = files[module.file.name];
      if (of === undefined) return [];
      let last = lastChecks.get(module);
      if (last?.of !== of || last.locale !== locale)
        lastChecks.set(
          module,
          (last = { of, locale, found: checkModuleFiles([module.file], files, locale) }),
        );
      return last.found;
    });
    return found.length > 0 ? { ...checked, problems: [...checked.problems, ...found] } : checked;
  }, [checked, modules, locale]);
}

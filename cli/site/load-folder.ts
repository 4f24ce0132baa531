import { readdir } from "node:fs/promises";
import { CONFIG_FILES } from "@/lib/content/catalog/finding";
import { isModuleFile } from "@/lib/content/config/file-names";
import { formatProblem } from "@/lib/content/config/load-config";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { filesOf } from "@/lib/core/module-api/module";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Locale } from "@/lib/platform/i18n/locales";

export async function loadFolder(folder: string, lang?: Locale) {
  // Import the modules only if the folder may hold one of their files. They pull in the database
  // code, which is slow to load.
  const names = await readdir(folder).catch(() => []);
  const isOwn = (name: string) => CONFIG_FILES.some((file) => name === `${file}.yml`);
  const mayHaveMore = names.some((name) => isModuleFile(name) && !isOwn(name));
  const modules = mayHaveMore ? (await import("@/lib/modules")).MODULES : [];
  return loadConfigFolder(folder, lang, filesOf(modules));
}

/** Loads a config that must be usable. Its problems go to standard error. */
export async function requireConfig(folder: string, lang?: Locale) {
  const { catalog, texts, problems } = await loadFolder(folder, lang);
  for (const problem of problems) console.error(formatProblem(problem));
  if (!catalog)
    throw new OperatorError(`The config in ${folder} has errors: they are listed above.`);
  return { catalog, texts };
}

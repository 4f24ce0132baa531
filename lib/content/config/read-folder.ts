import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { CONFIG_FILES, error, type Remark } from "@/lib/content/catalog/finding";
import { errorCode, errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import type { Locale } from "@/lib/platform/i18n/locales";
import { decodeText } from "./encodings";
import { loadConfig, type ConfigTexts, type LoadedConfig } from "./load-config";
import { checkModuleFiles, type ModuleFile } from "./module-file";
import { FILE_START, isError, problemWriter, type Problem } from "./problems";
import { MAX_FILE_BYTES } from "./yaml/limits";

export { MAX_FILE_BYTES };

const FOLDER_FAULTS: Record<string, string> = {
  ENOENT: "it does not exist",
  ENOTDIR: "it is a file, not a folder",
  EACCES: "permission is denied",
};

async function listFolder(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (fault) {
    const cause = FOLDER_FAULTS[errorCode(fault) ?? ""] ?? errorMessage(fault);
    throw new OperatorError(`Cannot read the config folder ${folder}: ${cause}.`);
  }
}

async function readText(file: string): Promise<string | Remark> {
  try {
    const { size } = await stat(file);
    if (size > MAX_FILE_BYTES) return error("file_too_large");
    return decodeText(await readFile(file));
  } catch (fault) {
    return error("unreadable_file", { cause: errorMessage(fault) });
  }
}

/** Loads the config files of a folder, whatever their case, extension and encoding. */
export async function loadConfigFolder(
  folder: string,
  locale?: Locale,
  moduleFiles: readonly ModuleFile[] = [],
): Promise<LoadedConfig & { texts: ConfigTexts }> {
  const present = (await listFolder(folder)).sort();
  const texts: ConfigTexts = {};
  const namesOnDisk = new Map<string, string>();
  const faults: Problem[] = [];
  for (const name of CONFIG_FILES) {
    const spelling = new RegExp(String.raw`^${name}\.ya?ml(\.txt)?$`, "i");
    const [file, twin] = present.filter((candidate) => spelling.test(candidate));
    if (!file) continue;
    namesOnDisk.set(`${name}.yml`, file);
    const text = twin
      ? error("duplicate_file", { file, twin })
      : await readText(path.join(folder, file));
    if (typeof text === "string") texts[name] = text;
    else faults.push(problemWriter(locale)(file, FILE_START, text));
  }
  for (const { name } of moduleFiles.filter((file) => present.includes(file.name))) {
    const text = await readText(path.join(folder, name));
    if (typeof text === "string") texts[name] = text;
    else faults.push(problemWriter(locale)(name, FILE_START, text));
  }
  const { catalog, draft, problems } = loadConfig(texts, { locale });
  if (faults.length > 0) return { texts, catalog: null, draft, problems: faults };
  const named = problems.map((found) => ({
    ...found,
    file: namesOnDisk.get(found.file) ?? found.file,
  }));
  const added = checkModuleFiles(moduleFiles, texts, locale, catalog);
  return {
    texts,
    catalog: added.some(isError) ? null : catalog,
    draft,
    problems: [...named, ...added],
  };
}

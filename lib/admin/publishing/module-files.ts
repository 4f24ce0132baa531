import { filesIn, isModuleFile, withOnly } from "@/lib/content/config/file-names";
import { formatProblem, isError, type ConfigTexts } from "@/lib/content/config/load-config";
import { followRenames } from "@/lib/content/config/module-file";
import type { Rename } from "@/lib/content/config/renames";
import { filesOf } from "@/lib/core/module-api/module";
import { activeModules, installedModules } from "@/lib/core/module-api/switches";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";

/**
 * Refuses module files that have errors. A file that is the same as in the live config is not
 * checked, so that it never blocks a change to another file.
 */
export function requireValidModuleFiles(db: Db, files: ConfigTexts, live: ConfigTexts = {}): void {
  for (const name of filesIn(files).filter(isModuleFile)) {
    const text = files[name];
    if (text === undefined || text === live[name]) continue;
    const file = filesOf(installedModules(db)).find((one) => one.name === name);
    if (!file) throw new Refusal("invalid_config", `${name} is not a file of the config.`);
    const errors = file.check(text).filter(isError);
    if (errors.length > 0)
      throw new Refusal("invalid_config", errors.map(formatProblem).join("\n"));
  }
}

const moduleFilesOf = (files: ConfigTexts, but: readonly string[] = []): ConfigTexts =>
  Object.fromEntries(
    Object.entries(files).filter(([name]) => isModuleFile(name) && !but.includes(name)),
  );

/** Checks the module files of a publication, and adds the live ones that it leaves out. */
export function completed(db: Db, files: ConfigTexts, live: ConfigTexts = {}): ConfigTexts {
  requireValidModuleFiles(db, files, live);
  return { ...moduleFilesOf(live), ...files };
}

export const activeFiles = (db: Db) => filesOf(activeModules(db)).map(({ name }) => name);

/**
 * The files to publish for a rollback to `files`. A module that is off keeps its live file, since
 * the admin's review of the rollback does not show that file.
 */
export function restored(db: Db, files: ConfigTexts, live: ConfigTexts = {}): ConfigTexts {
  const active = activeFiles(db);
  return { ...moduleFilesOf(live, active), ...withOnly(active, files) };
}

/**
 * Gives the new ids to the module files that were kept from the live version, such as that of a
 * module which is off. The files that the author `brought` have them already.
 */
export function withNewIds(
  db: Db,
  files: ConfigTexts,
  brought: readonly string[],
  renames: readonly Rename[],
): ConfigTexts {
  const kept = filesOf(installedModules(db)).filter(({ name }) => !brought.includes(name));
  return followRenames(kept, files, renames);
}

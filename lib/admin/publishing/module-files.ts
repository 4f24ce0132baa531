import { filesIn, isModuleFile, withOnly } from "@/lib/content/config/file-names";
import { formatProblem, isError, type ConfigTexts } from "@/lib/content/config/load-config";
import { filesOf } from "@/lib/core/module-api/module";
import { activeModules, installedModules } from "@/lib/core/module-api/switches";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";

/** Only what differs from the live text is judged, so that it never holds up another change. */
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

/** A publication that says nothing of a module's file keeps it. */
export function completed(db: Db, files: ConfigTexts, live: ConfigTexts = {}): ConfigTexts {
  requireValidModuleFiles(db, files, live);
  return { ...moduleFilesOf(live), ...files };
}

/** A rollback leaves alone the file of a module that is off, which its review does not show. */
export function restored(db: Db, files: ConfigTexts, live: ConfigTexts = {}): ConfigTexts {
  const active = filesOf(activeModules(db)).map(({ name }) => name);
  return { ...moduleFilesOf(live, active), ...withOnly(active, files) };
}

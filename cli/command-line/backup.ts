import { access, constants, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { causeOf } from "@/lib/admin/backups/causes";
import { readBackupFile } from "@/lib/admin/backups/read-file";
import { takeBackup, type BackupSize } from "@/lib/admin/backups/take-backup";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Steps } from "@/lib/platform/base/progress";
import { withCleanUp } from "../clean-up";
import type { Settings } from "../settings/settings";
import { takeOver } from "../site/handover";
import { connect } from "../site/open-site";
import { thisProgram } from "../site/this-program";
import { findRunningSite, sendTask } from "../tasks/send-task";

/**
 * Resolves the file to write. Only a backup may be overwritten, so that a typo destroys nothing.
 */
async function checkedTarget(given: string): Promise<string> {
  const file = await realpath(given).catch(() => path.resolve(given));
  const found = await stat(file).catch(() => null);
  if (found && !found.isFile()) throw new Error("it is not a regular file, so give a file's name");
  if (found?.size && !(await readBackupFile(file, () => Promise.resolve(true)).catch(() => false)))
    throw new Error("it exists, and is not a Classeur backup");
  await access(path.dirname(file), constants.W_OK);
  return file;
}

async function fetchFromSite(holder: string, settings: Settings, file: string, steps?: Steps) {
  const { ok, output } = await sendTask(holder, { task: "backup" }, steps);
  if (!ok) throw new OperatorError(output);
  const size = await takeOver(settings.dataFolder, output, file);
  return z.object({ rows: z.number(), bytes: z.number() }).parse(size);
}

/** Never migrates the database, so that a newer version can back up a site before upgrading it. */
export async function backUp(settings: Settings, given: string, steps?: Steps): Promise<string> {
  try {
    const file = await checkedTarget(given);
    const { rows, bytes } = await withCleanUp(async (cleanUp): Promise<BackupSize> => {
      const holder = await findRunningSite(settings, cleanUp);
      if (holder) return fetchFromSite(holder, settings, file, steps);
      const { db } = await connect(settings, cleanUp);
      return takeBackup(db, thisProgram(), file, { onProgress: steps?.("Backing up") });
    });
    const size = `${(bytes / 1e6).toFixed(bytes < 1e6 ? 2 : 1)} MB`;
    return `Backed up ${rows.toLocaleString("en")} rows to ${given} (${size}). It holds the site's secrets: keep it private.`;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot back up to ${given}: ${causeOf(error)}.`);
  }
}

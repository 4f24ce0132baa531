import { createReadStream } from "node:fs";
import { access, constants, realpath, rm, stat } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { causeOf } from "@/lib/admin/backups/causes";
import { readBackupFile } from "@/lib/admin/backups/read-file";
import { takeBackup, type BackupSize } from "@/lib/admin/backups/take-backup";
import { writePrivateFile } from "@/lib/platform/base/durable-files";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { withCleanUp } from "../clean-up";
import type { Settings } from "../settings/settings";
import { handedOver, handoverFolder } from "../site/backup-handover";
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

async function fetchFromSite(holder: string, settings: Settings, file: string) {
  const { ok, output } = await sendTask(holder, { task: "backup" });
  if (!ok) throw new OperatorError(output);
  const { name, ...size } = z.parse(handedOver, JSON.parse(output));
  const written = path.join(handoverFolder(settings.dataFolder), name);
  try {
    await writePrivateFile(file, async (handle) => {
      for await (const chunk of createReadStream(written)) await handle.appendFile(chunk as Buffer);
    });
  } finally {
    await rm(written, { force: true });
  }
  return size;
}

/** Never migrates the database, so that a newer version can back up a site before upgrading it. */
export async function backUp(settings: Settings, given: string): Promise<string> {
  try {
    const file = await checkedTarget(given);
    const { rows, bytes } = await withCleanUp(async (cleanUp): Promise<BackupSize> => {
      const holder = await findRunningSite(settings, cleanUp);
      if (holder) return fetchFromSite(holder, settings, file);
      return takeBackup((await connect(settings, cleanUp)).db, thisProgram(), file);
    });
    const size = `${(bytes / 1e6).toFixed(bytes < 1e6 ? 2 : 1)} MB`;
    return `Backed up ${rows.toLocaleString("en")} rows to ${given} (${size}). It holds the site's secrets: keep it private.`;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot back up to ${given}: ${causeOf(error)}.`);
  }
}

import { access, chmod, constants, stat } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { causeOf } from "@/lib/admin/backups/causes";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Steps } from "@/lib/platform/base/progress";
import { withCleanUp } from "../clean-up";
import type { Settings } from "../settings/settings";
import { takeOver } from "../site/handover";
import { openSite } from "../site/open-site";
import { writeResourcePack } from "../tasks/resource-pack-file";
import { findRunningSite, sendTask } from "../tasks/send-task";

/** Fails before the long work. Only a zip may be overwritten, so that a typo destroys little. */
async function checkTarget(file: string): Promise<void> {
  if (path.extname(file).toLowerCase() !== ".zip") throw new Error("its name must end in .zip");
  const found = await stat(file).catch(() => null);
  if (found && !found.isFile()) throw new Error("it is not a regular file, so give a file's name");
  await access(path.dirname(file), constants.W_OK);
}

/** Returns the message for the operator. */
export async function saveResourcePack(settings: Settings, file: string, steps?: Steps) {
  try {
    await checkTarget(file);
    const { sha1 } = await withCleanUp(async (cleanUp) => {
      const holder = await findRunningSite(settings, cleanUp);
      if (!holder) return writeResourcePack(await openSite(settings, cleanUp), file, steps);
      const { ok, output } = await sendTask(holder, { task: "resource-pack" }, steps);
      if (!ok) throw new OperatorError(output);
      const details = await takeOver(settings.dataFolder, output, file);
      return z.object({ sha1: z.string() }).parse(details);
    });
    // The pack is public, and a web server must be able to read it.
    await chmod(file, 0o644);
    return `Wrote ${file}. In server.properties, set:\nresource-pack-sha1=${sha1}`;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Cannot write the resource pack to ${file}: ${causeOf(error)}.`);
  }
}

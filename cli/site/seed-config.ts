import { isDeepStrictEqual } from "node:util";
import { inRoot, isCheckout } from "@/bin/root";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { withOnly } from "@/lib/content/config/file-names";
import { formatProblem, isError, loadConfig } from "@/lib/content/config/load-config";
import { latestVersion } from "@/lib/content/config/versions";
import { OPERATOR } from "@/lib/platform/base/actor";
import { log } from "@/lib/platform/base/log";
import type { Site } from "@/lib/platform/site/site";
import { loadFolder, requireConfig } from "./load-folder";

/**
 * Publishes the folder's config if the database has none. Otherwise the database's config stays
 * live, and a folder that differs from it is only mentioned in the log.
 */
export async function seedConfig(site: Site, folder: string): Promise<void> {
  const live = await latestVersion(site.db);
  if (!live) {
    const { catalog, texts } = await requireConfig(folder);
    await publishConfig(site, OPERATOR, { files: texts, note: "First start" });
    log.info(`Loaded ${catalog.cards.size} cards from ${folder}.`);
    return;
  }
  // The live config can have errors if it was published before an upgrade added a check.
  for (const problem of loadConfig(live.files).problems.filter(isError))
    log.warn(`The live config needs correcting at /admin/config. ${formatProblem(problem)}`);
  // Nobody edits the example config inside an installed package, so a difference is not worth a
  // note.
  if (!isCheckout() && folder === inRoot("config")) return;
  const onDisk = await loadFolder(folder).catch(() => null);
  if (onDisk && !isDeepStrictEqual(onDisk.texts, withOnly(Object.keys(onDisk.texts), live.files))) {
    log.info(
      `The live config (version ${live.id}) differs from ${folder}. ` +
        `To replace it with that folder, run: npx classeur config publish ${folder}`,
    );
  }
}

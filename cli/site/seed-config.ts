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

/** The folder only seeds an empty database; afterwards the database's version is the truth. */
export async function seedConfig(site: Site, folder: string): Promise<void> {
  const live = await latestVersion(site.db);
  if (!live) {
    const { catalog, texts } = await requireConfig(folder);
    await publishConfig(site, OPERATOR, { files: texts, note: "First start" });
    log.info(`Loaded ${catalog.cards.size} cards from ${folder}.`);
    return;
  }
  // A check may be newer than the version that it finds fault with.
  for (const problem of loadConfig(live.files).problems.filter(isError))
    log.warn(`The live config needs correcting at /admin/config. ${formatProblem(problem)}`);
  // The example inside an installed package is nobody's work in progress.
  if (!isCheckout() && folder === inRoot("config")) return;
  const onDisk = await loadFolder(folder).catch(() => null);
  if (onDisk && !isDeepStrictEqual(onDisk.texts, withOnly(Object.keys(onDisk.texts), live.files))) {
    log.info(
      `The live config (version ${live.id}) differs from ${folder}. ` +
        `To replace it with that folder, run: npx classeur config publish ${folder}`,
    );
  }
}

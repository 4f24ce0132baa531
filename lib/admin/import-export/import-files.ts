import type { ConfigTexts } from "@/lib/content/config/load-config";
import { filesOf } from "@/lib/core/module-api/module";
import { activeModules } from "@/lib/core/module-api/switches";
import type { Actor } from "@/lib/platform/base/actor";
import type { OnProgress } from "@/lib/platform/base/progress";
import type { Context } from "@/lib/platform/db/context";
import { allowTransfer } from "./allowance";
import { extractFiles, type Upload } from "./extract-files";
import { findConfig } from "./find-config";
import { importPictures } from "./import-pictures";
import { readItems } from "./itemsadder/read-items";
import { IMAGE_EXTENSION } from "./match-pictures";
import { rememberOriginal } from "./originals";
import { OTHER_PICTURE, type ImportReport, type Skipped } from "./report";

const MODEL_EXTENSION = /\.(json|mcmeta)$/i;

/**
 * Reads the files that an admin uploaded, and reports what they would change in `draft`. The
 * pictures are stored at once, but neither the draft nor the live config changes.
 */
export async function importFiles(
  context: Context,
  actor: Actor,
  { draft, uploads }: { draft: ConfigTexts; uploads: readonly Upload[] },
  onProgress?: OnProgress,
): Promise<ImportReport> {
  await allowTransfer(context, actor);
  const sources = await extractFiles(uploads);
  const customItems = await readItems(sources);
  const others = sources.filter(({ path }) => !customItems.itemFiles.has(path));
  const moduleFiles = filesOf(activeModules(context.db)).map(({ name }) => name);
  const config = await findConfig(others, customItems.itemFiles.size > 0, moduleFiles);
  const texts = { ...draft };
  for (const { name, text, bytes } of config.found) {
    texts[name] = text;
    await rememberOriginal(context, text, bytes);
  }
  // Beside config files or items, a picture of nothing is some plugin's texture, and not a new card.
  const offersCards = config.found.length === 0 && customItems.itemFiles.size === 0;
  const { pictures, loose, restored, ...art } = await importPictures(
    context,
    { texts, sources, offersCards },
    customItems,
    onProgress,
  );

  const files = config.found.map(({ name, path, text }) => ({ name, path, text }));
  const leftovers = others
    .filter(({ path }) => !IMAGE_EXTENSION.test(path))
    .filter(({ path }) => customItems.items.length === 0 || !MODEL_EXTENSION.test(path))
    .map(({ path }): Skipped => ({
      subject: path,
      reason: OTHER_PICTURE.test(path) ? "invalid_image" : "unknown_file",
    }));
  // Each file appears once in the report: as a config file, or with the first reason to skip it.
  const accounted = new Set(files.map(({ path }) => path));
  const skipped = [...config.skipped, ...customItems.skipped, ...art.skipped, ...leftovers].filter(
    ({ subject }) => !accounted.has(subject) && accounted.add(subject),
  );
  return { files, pictures, loose, restored, skipped };
}

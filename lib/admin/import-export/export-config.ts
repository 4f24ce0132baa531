import { hashesIn } from "@/lib/content/catalog/art-reference";
import { fileNameOf, filesIn, withOnly } from "@/lib/content/config/file-names";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { findImage } from "@/lib/core/art/images";
import { filesOf } from "@/lib/core/module-api/module";
import { activeModules } from "@/lib/core/module-api/switches";
import type { Actor } from "@/lib/platform/base/actor";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { allowTransfer } from "./allowance";
import { bytesOfText } from "./originals";
import { writeZip, type ZipEntry } from "./write-zip";

async function* entriesOf(db: Db, files: ConfigTexts): AsyncGenerator<ZipEntry> {
  for (const name of filesIn(files)) {
    const text = files[name];
    if (text !== undefined) yield [fileNameOf(name), await bytesOfText(db, text)];
  }
  for (const hash of hashesIn(Object.values(files))) {
    const png = await findImage(db, hash);
    if (png) yield [`art/${hash}.png`, png];
  }
}

/**
 * Zips the config files, even if they have errors, with the uploaded pictures that they refer to.
 */
export async function exportConfig(context: Context, actor: Actor, files: ConfigTexts) {
  await allowTransfer(context, actor);
  const active = filesOf(activeModules(context.db)).map(({ name }) => name);
  return writeZip(entriesOf(context.db, withOnly(active, files)));
}

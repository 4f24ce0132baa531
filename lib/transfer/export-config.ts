import { findImage } from "@/lib/art/images";
import type { Actor } from "@/lib/base/actor";
import { hashesIn } from "@/lib/catalog/art-reference";
import { fileNameOf, filesIn, withOnly } from "@/lib/config/file-names";
import type { ConfigTexts } from "@/lib/config/load-config";
import type { Context } from "@/lib/db/context";
import type { Db } from "@/lib/db/database";
import { filesOf } from "@/lib/extension/module";
import { activeModules } from "@/lib/extension/switches";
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

/** A zip of the files, errors or not, and of the pictures that they name. */
export async function exportConfig(context: Context, actor: Actor, files: ConfigTexts) {
  await allowTransfer(context, actor);
  const active = filesOf(activeModules(context.db)).map(({ name }) => name);
  return writeZip(entriesOf(context.db, withOnly(active, files)));
}

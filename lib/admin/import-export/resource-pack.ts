import { createHash } from "node:crypto";
import { setImmediate as breathe } from "node:timers/promises";
import { catalogAssets, findCard, type Catalog } from "@/lib/content/catalog/catalog";
import { wholeCatalog } from "@/lib/content/config/versions";
import {
  itemModelOf,
  RESOURCE_NAMESPACE,
  SECRET_MODEL,
} from "@/lib/contracts/minecraft/item-model";
import { CARD_WIDTH } from "@/lib/core/art/draw/frame";
import { drawLogo } from "@/lib/core/art/draw/icons";
import { artOf, pictureOf, type Picture } from "@/lib/core/art/pictures";
import { toPng } from "@/lib/core/art/png";
import { emptyRaster, layOver } from "@/lib/core/art/raster";
import { renderPicture } from "@/lib/core/art/render-picture";
import type { Actor } from "@/lib/platform/base/actor";
import type { OnProgress } from "@/lib/platform/base/progress";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { allowTransfer } from "./allowance";
import { smallPng } from "./small-png";
import { writeZip, type ZipEntry } from "./write-zip";

/**
 * Resource pack formats. 46 is Minecraft 1.21.4's, 64 is the last one that does not use
 * `min_format`, and 97 is Minecraft 26.3's.
 */
const [FIRST_FORMAT, LAST_OLD_FORMAT, LAST_FORMAT] = [46, 64, 97];

/**
 * An item's texture must be square. Its side is a multiple of 16, or the game's texture atlas would
 * lose its mipmaps.
 */
const TEXTURE_SIDE = 64;

const json = (value: object) => Buffer.from(JSON.stringify(value));

async function textureOf(db: Db, picture: Picture): Promise<Buffer> {
  const card = await renderPicture(db, picture, artOf(picture) ? 2 : 1);
  const side = (TEXTURE_SIDE * card.width) / CARD_WIDTH;
  return smallPng(
    layOver(emptyRaster(side, side), card, (side - card.width) / 2, (side - card.height) / 2),
  );
}

function* modelsOf(catalog: Catalog): Generator<[model: string, picture: Picture]> {
  yield [SECRET_MODEL, { of: "back", rarity: null }];
  for (const asset of catalogAssets(catalog)) {
    const model = itemModelOf(asset, findCard(catalog, asset)?.secret);
    if (model && model !== SECRET_MODEL) yield [model, pictureOf(catalog, asset)];
  }
}

async function* entriesOf(
  db: Db,
  catalog: Catalog,
  onProgress?: OnProgress,
): AsyncGenerator<ZipEntry> {
  const description = {
    description: catalog.settings.web.name,
    pack_format: FIRST_FORMAT,
    supported_formats: [FIRST_FORMAT, LAST_OLD_FORMAT],
    min_format: FIRST_FORMAT,
    max_format: LAST_FORMAT,
  };
  yield ["pack.mcmeta", json({ pack: description })];
  yield ["pack.png", await toPng(drawLogo(), 8)];
  const root = `assets/${RESOURCE_NAMESPACE}`;
  const models = [...modelsOf(catalog)];
  for (const [index, [itemModel, picture]] of models.entries()) {
    const name = itemModel.slice(RESOURCE_NAMESPACE.length + 1);
    // The game only adds the textures under item/ and block/ to its atlas.
    const model = `${RESOURCE_NAMESPACE}:item/${name}`;
    yield [`${root}/items/${name}.json`, json({ model: { type: "minecraft:model", model } })];
    yield [
      `${root}/models/item/${name}.json`,
      json({ parent: "minecraft:item/generated", textures: { layer0: model } }),
    ];
    yield [`${root}/textures/item/${name}.png`, await textureOf(db, picture)];
    onProgress?.(index + 1, models.length);
    // Drawing never waits for anything, so the site would otherwise answer nobody until the end.
    await breathe();
  }
}

/**
 * Builds the resource pack of the live config's items, for Minecraft 1.21.4 and later. Also returns
 * its SHA-1, which a server's settings ask for.
 */
export async function buildResourcePack(context: Context, actor: Actor, onProgress?: OnProgress) {
  await allowTransfer(context, actor);
  const catalog = await wholeCatalog(context);
  const chunks: Uint8Array[] = [];
  for await (const chunk of writeZip(entriesOf(context.db, catalog, onProgress)))
    chunks.push(chunk);
  const zip = Buffer.concat(chunks);
  return { zip, sha1: createHash("sha1").update(zip).digest("hex") };
}

import type { Catalog } from "@/lib/content/catalog/catalog";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { voiceFor, type WordedItem } from "@/lib/core/game-menu/voice";
import { describeAssets } from "@/lib/core/module-api/describe-assets";
import { installedModules } from "@/lib/core/module-api/switches";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";

async function asOnPages(db: Db, assets: Asset[], locale: Locale) {
  const describe = await describeAssets(db, assets, locale);
  return new Map<Asset, WordedItem>(
    assets.map((asset) => [
      asset,
      { name: escapeMarkup(describe(asset)?.name ?? asset), lore: [] },
    ]),
  );
}

/** Words the assets that belong to modules. It includes those that are off, which notices name. */
async function wordModuleItems(db: Db, assets: readonly Asset[], locale: Locale) {
  const worded = new Map<Asset, WordedItem>();
  for (const { id, menu } of installedModules(db)) {
    const own = distinct(assets).filter((asset) => moduleKindOf(asset)?.module === id);
    if (own.length === 0) continue;
    const items = await (menu?.wordItems ?? asOnPages)(db, own, locale);
    for (const [asset, item] of items) worded.set(asset, item);
  }
  return worded;
}

/** A player's voice, which can learn the names of modules' assets. */
export const voiceIn = (db: Db, catalog: Catalog, language: Locale | null) =>
  voiceFor(catalog, language, (assets, locale) => wordModuleItems(db, assets, locale));

import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { installedModules } from "@/lib/core/module-api/switches";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { WordedItem } from "./voice";

/** Words the assets that belong to modules. It includes those that are off, which notices name. */
export async function wordModuleItems(db: Db, assets: readonly Asset[], locale: Locale) {
  const worded = new Map<Asset, WordedItem>();
  for (const { id, menu, describeAsset } of installedModules(db)) {
    const own = distinct(assets).filter((asset) => moduleKindOf(asset)?.module === id);
    if (own.length === 0) continue;
    const items = await menu?.wordItems?.(db, own, locale);
    for (const asset of own) {
      const name = escapeMarkup(describeAsset?.(asset, locale).name ?? asset);
      worded.set(asset, items?.get(asset) ?? { name, lore: [] });
    }
  }
  return worded;
}

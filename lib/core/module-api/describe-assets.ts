import type { Asset } from "@/lib/platform/base/asset";
import { groupBy } from "@/lib/platform/base/lists";
import { marketOf } from "@/lib/platform/base/markets";
import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { AssetLook } from "./asset-hooks";
import { moduleOfAsset } from "./switches";

/**
 * Describes the assets of modules, for one page or one message. `describe` gives undefined for the
 * core's assets. It is exact for the assets that were given to `load`, and goes by the name alone
 * for the others. `load` makes no query for the core's assets, and calls made together share one.
 */
export function assetDescriber(db: Db, locale: Locale) {
  const looks = new Map<Asset, AssetLook>();
  const asked = new Map<Asset, Promise<void>>();
  let batch: { assets: Asset[]; done: Promise<void> } | undefined;

  async function read(assets: readonly Asset[]): Promise<void> {
    // The rows of a list are rendered one after the other, and each may ask for its own asset.
    await new Promise((resolve) => setImmediate(resolve));
    batch = undefined;
    for (const [module, own] of groupBy(assets, moduleOfAsset))
      for (const [asset, look] of (await module?.assetLooks?.load?.(db, own, locale)) ?? [])
        looks.set(asset, look);
  }

  function ask(asset: Asset): Promise<void> {
    const assets = batch?.assets ?? [];
    assets.push(asset);
    batch ??= { assets, done: read(assets) };
    asked.set(asset, batch.done);
    return batch.done;
  }

  return {
    load: async (assets: Iterable<Asset | null | undefined>): Promise<void> => {
      const waits = new Set<Promise<void>>();
      for (const asset of assets)
        if (asset && marketOf(asset) !== "cards") waits.add(asked.get(asset) ?? ask(asset));
      await Promise.all(waits);
    },
    describe: (asset: Asset): AssetLook | undefined =>
      looks.get(asset) ?? moduleOfAsset(asset)?.describeAsset?.(asset, locale),
  };
}

/** Loads these assets, and returns the function that describes them. */
export async function describeAssets(
  db: Db,
  assets: Iterable<Asset | null | undefined>,
  locale: Locale,
) {
  const { load, describe } = assetDescriber(db, locale);
  await load(assets);
  return describe;
}

/** The name and the note in one line, for a place that has no room for two. */
export const inOneLine = ({ name, note }: Pick<AssetLook, "name" | "note">): string =>
  note ? `${name} (${note})` : name;

import { requireAsset, unknownAsset } from "@/lib/content/catalog/catalog";
import type { Turn } from "@/lib/core/ledger/command";
import { isRegistered } from "@/lib/core/ledger/register-assets";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { installedManifests } from "@/lib/platform/base/manifests";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { readSiteValue } from "@/lib/platform/db/site-values";
import { switchName } from "./switches";

/**
 * The kinds of asset that belong to modules which are off. It reads the switches from the database,
 * so that it works inside a transaction. It makes no query if no module has kinds of asset.
 */
export async function suspendedKinds(db: Db): Promise<string[]> {
  const kinds: string[] = [];
  for (const { id, assetKinds } of installedManifests())
    if (assetKinds && (await readSiteValue(db, switchName(id))) !== "on")
      kinds.push(...Object.keys(assetKinds));
  return kinds;
}

/** Whether an asset is of a tradable kind of a module that is on. */
export const isOfTradableKind = (asset: Asset, suspended: readonly string[]): boolean =>
  moduleKindOf(asset)?.traits.isTradable === true &&
  !suspended.some((kind) => asset.startsWith(`${kind}:`));

/** Whether this is an existing asset of a module, and players may deal in it now. */
export const isTradableModuleAsset = async (db: Db, asset: Asset): Promise<boolean> =>
  moduleKindOf(asset) !== undefined &&
  isOfTradableKind(asset, await suspendedKinds(db)) &&
  isRegistered(db, asset);

/**
 * Refuses an item that players may not deal in. Unlike `requireAsset`, which grants and withdrawals
 * use, this also accepts the tradable assets of a module that is on.
 */
export async function requireTradable({ tx, catalog }: Turn, asset: Asset): Promise<void> {
  const kind = moduleKindOf(asset);
  if (!kind) return requireAsset(catalog, asset);
  if (!kind.traits.isTradable)
    throw new Refusal("not_tradable", `"${asset}" cannot pass from one player to another.`);
  if (!(await isTradableModuleAsset(tx, asset))) throw unknownAsset(asset);
}

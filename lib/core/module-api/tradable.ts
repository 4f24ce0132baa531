import { requireAsset, unknownAsset } from "@/lib/content/catalog/catalog";
import type { Turn } from "@/lib/core/ledger/command";
import { isRegistered } from "@/lib/core/ledger/register-assets";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { distinct, groupBy } from "@/lib/platform/base/lists";
import { installedManifests } from "@/lib/platform/base/manifests";
import { marketOf, type Market } from "@/lib/platform/base/markets";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { readSiteValue } from "@/lib/platform/db/site-values";
import { moduleOfAsset, switchName } from "./switches";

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

/** The markets of the modules that are off. */
export const suspendedMarkets = async (db: Db): Promise<Market[]> =>
  distinct((await suspendedKinds(db)).map((kind) => marketOf(`${kind}:`)));

/** Whether an asset is of a tradable kind of a module that is on. */
export const isOfTradableKind = (asset: Asset, suspended: readonly string[]): boolean =>
  moduleKindOf(asset)?.traits.isTradable === true &&
  !suspended.some((kind) => asset.startsWith(`${kind}:`));

const isOpenToDeals = async (db: Db, asset: Asset): Promise<boolean> =>
  moduleKindOf(asset) !== undefined && isOfTradableKind(asset, await suspendedKinds(db));

/** Whether this is a tradable asset of a module that is on, which exists or can be ordered. */
export const isOnModuleMarket = async (db: Db, asset: Asset): Promise<boolean> =>
  (await isOpenToDeals(db, asset)) &&
  ((await isRegistered(db, asset)) ||
    (await moduleOfAsset(asset)?.marketRules?.canOrderNew?.(db, asset)) === true);

/** Those of these assets that their modules have barred from changing hands. */
export async function barredAmong(db: Db, assets: readonly Asset[]): Promise<Set<Asset>> {
  const barred = new Set<Asset>();
  for (const [module, own] of groupBy(assets, moduleOfAsset))
    for (const asset of (await module?.marketRules?.barred?.(db, own)) ?? []) barred.add(asset);
  return barred;
}

/**
 * Lets a module register an asset that is ordered before anyone has owned it. Returns the asset
 * to order.
 */
export async function registerOrdered(turn: Turn, asset: Asset): Promise<Asset> {
  const register = moduleOfAsset(asset)?.marketRules?.registerOrdered;
  if (register && (await isOpenToDeals(turn.tx, asset)) && !(await isRegistered(turn.tx, asset)))
    return register(turn, asset);
  return asset;
}

/**
 * Refuses an item that players may not deal in. Unlike `requireAsset`, which grants and withdrawals
 * use, this also accepts the tradable assets of a module that is on.
 */
export async function requireTradable({ tx, catalog }: Turn, asset: Asset): Promise<void> {
  const kind = moduleKindOf(asset);
  if (!kind) return requireAsset(catalog, asset);
  if (!kind.traits.isTradable)
    throw new Refusal("not_tradable", `"${asset}" cannot pass from one player to another.`);
  if (!(await isOpenToDeals(tx, asset)) || !(await isRegistered(tx, asset)))
    throw unknownAsset(asset);
  if ((await barredAmong(tx, [asset])).size > 0)
    throw new Refusal("not_tradable", `"${asset}" is banned here. Its owner keeps it.`);
}

import { moduleKindOf } from "./asset";
import { installedManifests, type ModuleId } from "./manifests";

/**
 * Each module's assets are shown in a market of their own, so that thousands of offers for them
 * neither bury the cards nor slow their pages. "cards" also has the packs and boosters.
 */
export type Market = "cards" | ModuleId;

export const marketOf = (asset: string): Market =>
  (moduleKindOf(asset)?.module as ModuleId | undefined) ?? "cards";

/** The markets of the installed modules, whether they are on or off. */
export const moduleMarkets = (): ModuleId[] =>
  installedManifests()
    .filter(({ assetKinds = {} }) => Object.values(assetKinds).some((kind) => kind.isTradable))
    .map(({ id }) => id as ModuleId);

import type { MenuEntry } from "@/lib/contracts/protocol/menus";
import type { MenuPlace } from "@/lib/core/game-menu/module-menu";
import { activeModules, installedModules } from "@/lib/core/module-api/switches";
import { moduleKindOf, type Asset } from "@/lib/platform/base/asset";
import { onSite, type Screen, type Visit } from "./screen";

const menusOf = ({ context, isMirror, mayDeal }: Visit) =>
  activeModules(context.db).flatMap(({ menu }) =>
    menu && (menu.needsNoVault || (mayDeal && !isMirror)) ? [menu] : [],
  );

export const moduleButtons = (visit: Visit, place: MenuPlace): MenuEntry[] =>
  menusOf(visit).flatMap((menu) => menu.buttons?.(visit, place) ?? []);

const menuOfAsset = ({ context, mayDeal }: Visit, asset: Asset) =>
  activeModules(context.db).find(({ id }) => mayDeal && id === moduleKindOf(asset)?.module)?.menu;

/** The screen that a module shows for an asset of its own in the vault. */
export const moduleVaultItem = (visit: Visit, asset: Asset): Promise<Screen> | undefined =>
  menuOfAsset(visit, asset)?.vaultItem?.(visit, asset);

export const moduleWarnings = async (visit: Visit, asset: Asset): Promise<string[]> =>
  (await menuOfAsset(visit, asset)?.warnBuyer?.(visit, asset)) ?? [];

/** Words cannot say all that there is to know of a module's item, so its page is offered too. */
export const moduleItemPage = (visit: Visit, asset: Asset): MenuEntry[] =>
  moduleKindOf(asset) ? [onSite(visit, `/market/items/${asset.replace(":", "/")}`)] : [];

/** The screen of the first module that offers to sell a hand that holds no card. */
export async function moduleSale(visit: Visit): Promise<Screen | undefined> {
  for (const menu of menusOf(visit)) {
    const screen = await menu.sellHand?.(visit);
    if (screen) return screen;
  }
  return undefined;
}

/** A step such as `mining.vein`. It is found while its module is off too, since buttons outlast it. */
export function findModuleStep({ context: { db } }: Visit, to: string) {
  const owner = installedModules(db).find(({ id }) => to.startsWith(`${id}.`));
  const [steps = {}, name] = [owner?.menu?.steps, to.slice(to.indexOf(".") + 1)];
  const step = Object.hasOwn(steps, name) ? steps[name] : undefined;
  const isOn = activeModules(db).some((module) => module === owner);
  return step && { ...step, isOn, needsNoVault: owner?.menu?.needsNoVault ?? false };
}

import { sql } from "drizzle-orm";
import { itemName } from "@/module-kit/items";
import { itemAddress, type Asset, type Locale } from "@/module-kit/shared";
import { translatorFor, type AssetLook, type AssetLooks } from "@/module-kit/site";
import { pictureOf } from "../display/picture";
import { goodsItems } from "../tables";
import { matchesText } from "./item-test";
import { loadShownItems } from "./looks";
import { groupsInUse, splitName } from "./materials";
import { nameOf, noteOf } from "./summary";

/** What an asset's name alone tells: its material, and whether there is more to it. */
export function describeAsset(asset: Asset, locale: Locale): AssetLook {
  const { material, suffix } = splitName(asset);
  return {
    name: itemName(material, locale),
    art: itemAddress(material),
    ...(suffix && { note: translatorFor(locale)("goods.summary.more") }),
  };
}

/** How the core's pages, log and messages name and picture goods. */
export const ASSET_LOOKS: AssetLooks = {
  async load(db, assets, locale) {
    const [items, groups] = await Promise.all([loadShownItems(db, assets), groupsInUse(db)]);
    const looks = new Map<Asset, AssetLook>();
    for (const [asset, { look, group, searchText }] of items) {
      // An item can be claimed only in its own group, so its buyer must know which that is.
      const where =
        groups.some((other) => other !== group) &&
        translatorFor(locale)("goods.summary.group", { group });
      const note = [where, noteOf(look, locale)].filter(Boolean).join(" · ");
      looks.set(asset, {
        name: nameOf(look, locale),
        art: pictureOf(look),
        searchText,
        ...(note && { note }),
      });
    }
    return looks;
  },

  search: (text) => sql`select ${goodsItems.assetId} from ${goodsItems} where ${matchesText(text)}`,
};

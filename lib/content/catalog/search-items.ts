import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import type { ItemQuery } from "@/lib/contracts/protocol/market";
import { isCurrency, splitItem, type Asset } from "@/lib/platform/base/asset";
import { foldedMatcher } from "@/lib/platform/base/search";
import { foldText } from "@/lib/platform/base/text";
import { catalogAssets, findCard, findOpenable, perCatalog, type Catalog } from "./catalog";

const indexOf = perCatalog((catalog) =>
  catalogAssets(catalog)
    .filter((asset) => !isCurrency(asset))
    .map((asset) => {
      const card = findCard(catalog, asset);
      const openable = findOpenable(catalog, asset);
      const kind = splitItem(asset)?.kind;
      const names = (card ?? openable)?.allNames.map((name) => plainText(parseText(name))) ?? [];
      // Ids are often English, which helps in a config that has no translations.
      const words = `${names.join(" ")} ${splitItem(asset)?.id.replaceAll("_", " ")} ${kind === "pack" ? "paquet" : ""}`;
      const groups =
        openable?.kind === "booster" ? openable.collections : [card?.group ?? openable?.group];
      return {
        asset,
        type: kind === "booster" ? "pack" : kind,
        rarity: card?.rarity,
        groups,
        text: foldText(words),
      };
    }),
);

/** The catalog's items that match, secret cards included: the caller decides who sees those. */
export function searchItems(
  catalog: Catalog,
  { q = "", collection, rarity, type }: ItemQuery,
): Asset[] {
  const matches = foldedMatcher(q);
  return indexOf(catalog)
    .filter(
      (item) =>
        (!type || item.type === type) &&
        (!rarity || item.rarity === rarity) &&
        (!collection || item.groups.includes(collection)) &&
        matches(item.text),
    )
    .map((item) => item.asset);
}

import { splitCard, type Asset } from "@/lib/platform/base/asset";
import { findCard, findOpenable, type Catalog } from "./catalog";

/** What the config implies that an item is worth in dust, for when no sale says better. */
export function catalogWorth(catalog: Catalog, asset: Asset): number {
  const { shop, dust } = catalog.settings;
  const card = findCard(catalog, asset);
  if (card) {
    const plain = shop.card_price[card.rarity] || dust.recycle_value[card.rarity];
    return plain * (splitCard(asset)?.holo ? Math.max(1, dust.holo_multiplier) : 1);
  }
  const openable = findOpenable(catalog, asset);
  if (!openable) return 0;
  if (openable.kind === "booster") return openable.price || openable.cards * shop.pack_price;
  return catalog.groups.get(openable.group)?.shop_price || shop.pack_price;
}

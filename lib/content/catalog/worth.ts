import { splitCard, type Asset } from "@/lib/platform/base/asset";
import { findCard, findOpenable, type Catalog } from "./catalog";

/** Estimates an item's worth in dust from the config, for when there are no sales to go by. */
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

import { findCard, type Catalog } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import type { ItemQuery } from "@/lib/contracts/protocol/market";
import { knowableRules } from "@/lib/core/binder/pockets";
import { mayKnowOf } from "@/lib/core/players/visibility";
import { cardAsset, type Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { itemsOnSale } from "./best-offers";

type Discovered = { has(asset: Asset): boolean };

/** Whether the viewer may know that this card exists, but not its name, its id or its picture. */
export type IsMasked = (asset: Asset) => boolean;

/**
 * The market masks the cards that the viewer's binder hides, except while a copy of either edition
 * is on sale. A secret card is never masked: it is either shown, or not mentioned at all.
 */
export async function loadMasks(
  db: Db,
  catalog: Catalog,
  now: Date,
  viewer: Discovered,
): Promise<IsMasked> {
  if (knowableRules(catalog).showsInfo) return () => false;
  const onSale = await itemsOnSale(db, catalog, now);
  return (asset) => {
    const card = findCard(catalog, asset);
    if (!card || card.secret) return false;
    const editions = [cardAsset(card.id, false), cardAsset(card.id, true)];
    return !editions.some((edition) => viewer.has(edition) || onSale.has(edition));
  };
}

/** The items that match a query, going only by what the viewer may know of each. */
export function searchKnowable(
  catalog: Catalog,
  query: ItemQuery,
  viewer: Discovered,
  isMasked: IsMasked,
): Asset[] {
  const asksHidden =
    Boolean(query.q?.trim()) || (Boolean(query.rarity) && !knowableRules(catalog).showsRarity);
  return searchItems(catalog, query).filter(
    (asset) => mayKnowOf(catalog, viewer, asset) && !(asksHidden && isMasked(asset)),
  );
}

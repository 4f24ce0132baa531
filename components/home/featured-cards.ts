import type { Card, Catalog } from "@/lib/content/catalog/catalog";
import { RARITIES, type Rarity } from "@/lib/platform/base/rarity";

/** The cards that the home page counts: neither secret ones, nor those of an event. */
export const regularCards = (catalog: Catalog): Card[] =>
  [...catalog.cards.values()].filter(
    (card) => !card.secret && !catalog.groups.get(card.group)?.event,
  );

/** A card of each rarity, from a different collection for each if possible. */
export function featuredCards(catalog: Catalog): { rarity: Rarity; card: Card | undefined }[] {
  const cards = regularCards(catalog);
  const groups = [...catalog.groups.keys()];
  return RARITIES.map((rarity, index) => {
    const ofRarity = cards.filter((card) => card.rarity === rarity);
    return { rarity, card: ofRarity.find(({ group }) => group === groups[index]) ?? ofRarity[0] };
  });
}

import { perCatalog, type Booster, type Card, type Catalog } from "@/lib/content/catalog/catalog";
import { RARITIES } from "@/lib/platform/base/rarity";

/**
 * A wrapper is seen by everyone, so it may only show a card that the shop already shows to a player
 * who has not found it.
 */
function isOnDisplay({ settings: { shop }, groups }: Catalog, card: Card): boolean {
  const hasPrice = shop.card_price[card.rarity] > 0;
  return shop.allow_undiscovered && hasPrice && !card.secret && !groups.get(card.group)?.event;
}

/** The cards that a booster could feature: those of its guaranteed rarity, then the rarest. */
function candidatesOf(catalog: Catalog, { pool }: Booster): Card[] {
  const rarities = [pool.guarantee ?? [], RARITIES.toReversed()].flat();
  return [...new Set(rarities)]
    .filter((rarity) => pool.weights[rarity] > 0)
    .flatMap((rarity) => pool.cards[rarity])
    .filter((card) => isOnDisplay(catalog, card) && !card.art);
}

/** Several are kept, because only the server knows which cards have a portrait. */
export const MAX_FEATURED = 6;

/**
 * The cards to print on each booster's wrapper, best first. Boosters that hold the same cards take
 * turns, so that their wrappers differ.
 */
export const featuredCards = perCatalog((catalog) => {
  const taken = new Set<Card | undefined>();
  return new Map(
    [...catalog.boosters.values()].map((booster) => {
      const cards = candidatesOf(catalog, booster)
        .toSorted((a, b) => Number(taken.has(a)) - Number(taken.has(b)))
        .slice(0, MAX_FEATURED);
      taken.add(cards[0]);
      return [booster.id, cards];
    }),
  );
});

import { openables, type Card, type Catalog, type Group } from "@/lib/content/catalog/catalog";
import { chanceOfAny } from "@/lib/content/catalog/odds";
import { canBeDrawn, withoutSecrets } from "@/lib/content/catalog/pool";
import type { Pocket } from "./pockets";

/** Every pack and booster that can give the card, or its holo, likeliest first. */
export function sourcesOfCard(catalog: Catalog, card: Card, holo: boolean) {
  const holoPercent = holo ? catalog.settings.holo.chance : undefined;
  return openables(catalog)
    .filter(({ pool }) => canBeDrawn(pool) && pool.cards[card.rarity].includes(card))
    .map((openable) => {
      const pool = withoutSecrets(openable.pool, card);
      const chance = pool ? chanceOfAny(pool, (drawn) => drawn === card, holoPercent) : 0;
      return { openable, chance };
    })
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

/**
 * The cards that a hidden pocket could hold, going by what it shows. All that is said of the pocket
 * is worked out from these. The odds or the boosters of its real card would give its rarity away.
 */
export const lookalikesOf = (group: Group, { rarity }: Pocket): Card[] =>
  group.cards.filter((card) => !card.secret && (rarity === null || card.rarity === rarity));

/** Every pack and booster that can give at least one of these cards. */
export const sourcesOfAny = (catalog: Catalog, cards: readonly Card[]) =>
  openables(catalog).filter(({ pool }) => {
    const shown = withoutSecrets(pool);
    return shown !== null && chanceOfAny(shown, (card) => cards.includes(card)) > 0;
  });

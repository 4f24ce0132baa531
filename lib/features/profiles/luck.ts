import type { Card, Catalog } from "@/lib/content/catalog/catalog";
import { nearestPresent } from "@/lib/content/catalog/pool";
import { hasFound, type Holdings } from "@/lib/core/binder/rules";
import { mayKnowCard } from "@/lib/core/players/visibility";
import { sum } from "@/lib/platform/base/lists";
import { RARITIES, type Rarity } from "@/lib/platform/base/rarity";

/**
 * The table of pulled and expected rarities, as one viewer may see it. "1 legendary pulled" beside
 * a binder that shows no legendary would reveal a secret card. Such pulls are therefore counted
 * under the nearest rarity that the binder does show.
 */
export function luckOf(
  catalog: Catalog,
  counter: (name: string) => number,
  owner: Holdings,
  viewer: Holdings,
) {
  const found = [...catalog.cards.values()].filter((card) => hasFound(owner, card));
  const shown = found.filter((card) => mayKnowCard(viewer, card));
  const isAllSecret = (fits: (card: Card) => boolean) => found.some(fits) && !shown.some(fits);
  const shownRarities = RARITIES.filter((rarity) => shown.some((card) => card.rarity === rarity));
  const rowOf = (rarity: Rarity) =>
    isAllSecret((card) => card.rarity === rarity) ? nearestPresent(rarity, shownRarities) : rarity;

  const pulledAs = (row: Rarity | "holo"): number => {
    if (row !== "holo")
      return sum(RARITIES.map((one) => (rowOf(one) === row ? counter(`pulled:${one}`) : 0)));
    return isAllSecret((card) => hasFound(owner, card, true)) ? 0 : counter("pulled:holo");
  };
  return [...RARITIES, "holo" as const].map((of) => ({
    of,
    pulled: pulledAs(of),
    expected: counter(`expected:${of}`),
  }));
}

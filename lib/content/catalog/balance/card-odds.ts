import { RARITIES } from "@/lib/platform/base/rarity";
import type { Card, Openable } from "../catalog";
import { chanceOfAny } from "../odds";
import { canBeDrawn } from "../pool";

export interface CardOdds {
  card: Card;
  /** The chance that one opening holds the card. Null if that version's pool lacks the card. */
  draft: number | null;
  live: number | null;
}

function chancesIn(openable: Openable | undefined) {
  if (!openable) return new Map<string, never>();
  const { pool } = openable;
  return new Map(
    RARITIES.toReversed().flatMap((rarity) => {
      const cards = pool.cards[rarity];
      const chance = canBeDrawn(pool) ? chanceOfAny(pool, (card) => card === cards[0]) : 0;
      return cards.map((card) => [card.id, { card, chance }] as const);
    }),
  );
}

/**
 * Compares a pack or booster in the draft and in the live version. The draft's cards come first,
 * from the rarest, followed by the cards that only the live version has.
 */
export function compareOdds(draft: Openable | undefined, live: Openable | undefined): CardOdds[] {
  const [next, now] = [chancesIn(draft), chancesIn(live)];
  const gone = [...now].filter(([id]) => !next.has(id));
  return [...next, ...gone].map(([id, { card }]) => ({
    card,
    draft: next.get(id)?.chance ?? null,
    live: now.get(id)?.chance ?? null,
  }));
}

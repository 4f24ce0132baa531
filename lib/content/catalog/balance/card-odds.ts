import { RARITIES } from "@/lib/platform/base/rarity";
import type { Card, Openable } from "../catalog";
import { chanceOfAny } from "../odds";
import { canBeDrawn } from "../pool";

export interface CardOdds {
  card: Card;
  /** That one opening holds it; null where the pack or booster does not have it. */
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

/** Each card that either version of a pack or booster has, rarest first, then those that left it. */
export function compareOdds(draft: Openable | undefined, live: Openable | undefined): CardOdds[] {
  const [next, now] = [chancesIn(draft), chancesIn(live)];
  const gone = [...now].filter(([id]) => !next.has(id));
  return [...next, ...gone].map(([id, { card }]) => ({
    card,
    draft: next.get(id)?.chance ?? null,
    live: now.get(id)?.chance ?? null,
  }));
}

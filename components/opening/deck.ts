import { isShowstopper, prestigeOf } from "@/lib/features/packs/prestige";
import { sum } from "@/lib/platform/base/lists";
import type { Draw } from "./opening";

/** No booster holds more cards than this, so each card of a single booster gets its turn. */
const MAX_REVEALED = 10;

const byPrestige = (a: Draw, b: Draw) =>
  prestigeOf(a.card) - prestigeOf(b.card) || Number(a.isNew) - Number(b.isNew);

const interestOf = ({ card, isNew }: Draw) => 2 * Number(isShowstopper(card)) + Number(isNew);

export const countCards = (draws: readonly Draw[]): number => sum(draws.map(({ count }) => count));

/**
 * The cards to reveal one at a time, rarest last. Of a large opening, only the most interesting are
 * revealed, each with its number of copies.
 */
export function deckOf(draws: readonly Draw[]): Draw[] {
  if (countCards(draws) > MAX_REVEALED)
    return draws
      .toSorted((a, b) => interestOf(a) - interestOf(b) || byPrestige(a, b))
      .slice(-MAX_REVEALED)
      .sort(byPrestige);
  return draws
    .toSorted(byPrestige)
    .flatMap(({ card, count, isNew }) =>
      Array.from({ length: count }, (_, copy) => ({ card, count: 1, isNew: isNew && copy === 0 })),
    );
}

/** The order of the summary: new cards first, then the rarest. */
export const bestFirst = (draws: readonly Draw[]): Draw[] =>
  draws.toSorted((a, b) => Number(b.isNew) - Number(a.isNew) || byPrestige(b, a));

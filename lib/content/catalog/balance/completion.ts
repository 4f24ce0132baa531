import { sum } from "@/lib/platform/base/lists";
import { byRarity, RARITIES, type ByRarity } from "@/lib/platform/base/rarity";
import type { Card } from "../catalog";
import { canBeDrawn, guaranteedWeights, meetsGuarantee, totalWeight, type Pool } from "../pool";

// Solves the coupon collector's problem by inclusion and exclusion over the sets of missing cards.
// Cards of one rarity are equally likely, so a set is stored as four counts, one for each rarity.
// docs/reference/balance.md has the formulas.

/** With this many cards missing on average, about 6 players in a million have finished. */
const FAR_FROM_DONE = 12;
const NEGLIGIBLE = 1e-11;

function chanceBy(perCard: readonly number[], set: readonly number[]): number {
  let total = 0;
  for (let rank = 0; rank < set.length; rank++) total += (perCard[rank] ?? 0) * (set[rank] ?? 0);
  return total;
}

/** The chance that one opening holds a card of a set, given the set's size in each rarity. */
function hitChanceIn(pool: Pool): (set: readonly number[]) => number {
  const perCard = (weights: ByRarity<number>) =>
    RARITIES.map((r) => weights[r] / totalWeight(weights) / (pool.cards[r].length || 1));
  const [ordinary, forced] = [perCard(pool.weights), perCard(guaranteedWeights(pool))];
  const below = ordinary.map((chance, rank) => {
    const rarity = RARITIES[rank];
    return rarity && meetsGuarantee(pool, rarity) ? 0 : chance;
  });
  const allBelow = 1 - totalWeight(guaranteedWeights(pool)) / totalWeight(pool.weights);
  return (set) => {
    const draw = Math.min(1, chanceBy(ordinary, set));
    const isForcedAndStillMissing = Math.max(0, allBelow - chanceBy(below, set)) ** (pool.size - 1);
    const withoutGuarantee = -Math.expm1(pool.size * Math.log1p(-draw));
    return Math.min(1, withoutGuarantee + isForcedAndStillMissing * (chanceBy(forced, set) - draw));
  };
}

/** For each rarity, the set that holds a single card of that rarity. */
const SINGLES = RARITIES.map((_, rank) => RARITIES.map((_, other) => Number(other === rank)));

/** The chance that an event of probability `hit` happens in none of `openings` openings. */
const missed = (hit: number, openings: number) =>
  openings === 0 ? 1 : Math.exp(openings * Math.log1p(-hit));

/** The least whole number for which `holds` is true. It must be true for all larger ones too. */
function leastSuchThat(holds: (n: number) => boolean, from = 0): number {
  let [low, high] = [from - 1, from];
  while (!holds(high)) [low, high] = [high, 2 * high + 1];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle;
  }
  return high;
}

export interface Completion {
  /** The openings that it takes on average to see every wanted card. */
  expected: number;
  /** The least number of openings after which this share of players have finished. */
  openingsFor: (share: number) => number;
  /** The average share of the wanted cards that a player has found after `openings` openings. */
  foundAfter: (openings: number) => number;
}

function collect(counts: number[], hitChance: (set: readonly number[]) => number): Completion {
  const missingByRarity = (openings: number) =>
    SINGLES.map((single, rank) => (counts[rank] ?? 0) * missed(hitChance(single), openings));
  const missing = (openings: number) => sum(missingByRarity(openings));

  /**
   * The inclusion-exclusion sum. Each set of cards adds ± P(all its cards are still missing) ×
   * `weigh(hit)`, where `hit` is the chance that one opening holds one of them. The empty set and
   * negligible terms are left out.
   */
  function overSets(openings: number, weigh: (hit: number) => number): number {
    const means = missingByRarity(openings);
    const growths = means.map((_, rank) => Math.exp(sum(means.slice(rank + 1))));
    const set = counts.map(() => 0);
    function extend(rank: number, signedWays: number, bound: number): number {
      const count = counts[rank];
      if (count === undefined) {
        const hit = hitChance(set);
        return hit > 0 ? signedWays * missed(hit, openings) * weigh(hit) : 0;
      }
      const mean = means[rank] ?? 0;
      const growth = growths[rank] ?? 1;
      let total = 0;
      for (let size = 0; size <= count && (size <= mean || bound * growth > NEGLIGIBLE); size++) {
        set[rank] = size;
        total += extend(rank + 1, signedWays, bound);
        const ways = (count - size) / (size + 1);
        signedWays *= -ways;
        bound *= (ways * mean) / count;
      }
      return total;
    }
    return extend(0, -1, 1);
  }

  // Hardly anyone finishes in fewer than `start` openings. Starting the alternating sum any earlier
  // would lose its precision.
  const start = leastSuchThat((openings) => missing(openings) <= FAR_FROM_DONE);
  return {
    expected: start + overSets(start, (hit) => 1 / hit),
    openingsFor(share) {
      // The share of players who have finished is at most e^-missing. Testing that bound first
      // often avoids the costly sum.
      const isEnough = (openings: number) =>
        missing(openings) <= 1 - Math.log(share) &&
        1 - overSets(openings, () => 1) >= share - NEGLIGIBLE;
      return leastSuchThat(isEnough, start);
    },
    foundAfter: (openings) => 1 - missing(openings) / sum(counts),
  };
}

/**
 * How many openings it takes to draw every card of `wanted`. Null if `wanted` is empty, or if the
 * pool cannot give one of its cards.
 */
export function completionOf(pool: Pool, wanted: readonly Card[]): Completion | null {
  if (wanted.length === 0 || !canBeDrawn(pool)) return null;
  const ids = new Set(wanted.map(({ id }) => id));
  const inPool = byRarity((rarity) => pool.cards[rarity].filter(({ id }) => ids.has(id)).length);
  const counts = RARITIES.map((rarity) => inPool[rarity]);
  const hitChance = hitChanceIn(pool);
  const isDrawn = SINGLES.every((single, rank) => counts[rank] === 0 || hitChance(single) > 0);
  return isDrawn && sum(counts) === ids.size ? collect(counts, hitChance) : null;
}

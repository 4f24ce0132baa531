import type { Card } from "@/lib/content/catalog/catalog";
import {
  guaranteedWeights,
  meetsGuarantee,
  totalWeight,
  type Pool,
} from "@/lib/content/catalog/pool";
import { pickOne, rollPercent, type Random } from "@/lib/platform/base/random";
import { RARITIES, type ByRarity, type Rarity } from "@/lib/platform/base/rarity";

export interface Pull {
  card: Card;
  holo: boolean;
}

function rollRarity(weights: ByRarity<number>, random: Random): Rarity {
  let roll = random(totalWeight(weights));
  for (const rarity of RARITIES) {
    if (roll < weights[rarity]) return rarity;
    roll -= weights[rarity];
  }
  throw new Error("The random source went past its bound.");
}

/** Draws the cards of one opening. If no earlier card meets the guarantee, the last one does. */
export function drawCards(pool: Pool, holoPercent: number, random: Random): Pull[] {
  const pulls: Pull[] = [];
  while (pulls.length < pool.size) {
    const isLastChance =
      pulls.length === pool.size - 1 &&
      !pulls.some(({ card }) => meetsGuarantee(pool, card.rarity));
    const rarity = rollRarity(isLastChance ? guaranteedWeights(pool) : pool.weights, random);
    pulls.push({
      card: pickOne(random, pool.cards[rarity]),
      holo: rollPercent(random, holoPercent),
    });
  }
  return pulls;
}

import {
  byRarity,
  RARITIES,
  rarityRank,
  type ByRarity,
  type Rarity,
} from "@/lib/platform/base/rarity";
import type { Card } from "./catalog";
import type { GameSettings } from "./schema/settings";

type Fallback = GameSettings["draw"]["fallback"];

interface DrawRules {
  size: number;
  chances: ByRarity<number>;
  fallback: Fallback;
  guarantee?: Rarity;
}

/** What a pack or booster draws from. */
export interface Pool {
  size: number;
  cards: ByRarity<readonly Card[]>;
  /** The chances as whole numbers, with the fallback applied. A rarity with no card weighs 0. */
  weights: ByRarity<number>;
  guarantee: Rarity | undefined;
  rules: DrawRules;
}

const WEIGHT_PER_PERCENT = 1_000_000;

/** `present` must list the most common rarity first, so that a tie goes to the more common one. */
export function nearestPresent(rarity: Rarity, present: readonly Rarity[]): Rarity | undefined {
  const gap = (other: Rarity) => Math.abs(rarityRank(other) - rarityRank(rarity));
  return present.toSorted((a, b) => gap(a) - gap(b))[0];
}

export function buildPool(cards: readonly Card[], rules: DrawRules): Pool {
  const cardsByRarity = byRarity((rarity) => cards.filter((card) => card.rarity === rarity));
  const present = RARITIES.filter((rarity) => cardsByRarity[rarity].length > 0);
  const weights = byRarity(() => 0);
  for (const rolled of RARITIES) {
    const given = nearestPresent(rolled, present);
    if (given && (given === rolled || rules.fallback === "NEAREST")) {
      weights[given] += Math.round(rules.chances[rolled] * WEIGHT_PER_PERCENT);
    }
  }
  return { size: rules.size, cards: cardsByRarity, weights, guarantee: rules.guarantee, rules };
}

/**
 * The pool as if the config had no secret card other than `except`. Players are shown its odds,
 * because the true odds would reveal that a secret card exists, and its rarity. Null if nothing can
 * be drawn without the secret cards.
 */
export function withoutSecrets(pool: Pool, except?: Card): Pool | null {
  const all = RARITIES.flatMap((rarity) => pool.cards[rarity]);
  const shown = all.filter((card) => !card.secret || card === except);
  const rest = shown.length === all.length ? pool : buildPool(shown, pool.rules);
  return canBeDrawn(rest) ? rest : null;
}

export const totalWeight = (weights: ByRarity<number>): number =>
  RARITIES.reduce((total, rarity) => total + weights[rarity], 0);

export const meetsGuarantee = ({ guarantee }: Pool, rarity: Rarity): boolean =>
  guarantee === undefined || rarityRank(rarity) >= rarityRank(guarantee);

/** The weights of the last card when none before it met the guarantee. */
export const guaranteedWeights = (pool: Pool): ByRarity<number> =>
  byRarity((rarity) => (meetsGuarantee(pool, rarity) ? pool.weights[rarity] : 0));

export const canBeDrawn = (pool: Pool): boolean => totalWeight(guaranteedWeights(pool)) > 0;

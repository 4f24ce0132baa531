import { findCard, type Catalog } from "@/lib/content/catalog/catalog";
import { rarityShares } from "@/lib/content/catalog/odds";
import { nearestPresent, withoutSecrets, type Pool } from "@/lib/content/catalog/pool";
import { splitCard, type Stack } from "@/lib/platform/base/asset";
import { RARITIES } from "@/lib/platform/base/rarity";

/**
 * What `count` openings add to a player's luck. The odds are those of the moment, so that a later
 * change of config rewrites nobody's luck.
 *
 * Luck is public, and a card missing from its sums would be a secret one. So every card drawn is
 * counted, against the odds that players see. A secret card counts as the nearest rarity that those
 * odds allow.
 */
export function luckTallies(
  catalog: Catalog,
  pool: Pool,
  count: number,
  drawn: readonly Stack[],
): [counter: string, added: number][] {
  const shown = withoutSecrets(pool);
  if (!shown) return [];
  const shares = rarityShares(shown);
  const possible = RARITIES.filter((rarity) => shares[rarity] > 0);
  const cards = count * pool.size;
  return [
    ...possible.map((rarity): [string, number] => [`expected:${rarity}`, cards * shares[rarity]]),
    ["expected:holo", (cards * catalog.settings.holo.chance) / 100],
    ...drawn.flatMap(({ asset, amount }): [string, number][] => {
      const card = findCard(catalog, asset);
      if (!card) return [];
      return [
        [`pulled:${nearestPresent(card.rarity, possible)}`, amount],
        ["pulled:holo", splitCard(asset)?.holo ? amount : 0],
      ];
    }),
  ];
}

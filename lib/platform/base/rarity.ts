/** From the most common to the rarest. */
export const RARITIES = ["COMMON", "RARE", "EPIC", "LEGENDARY"] as const;

export type Rarity = (typeof RARITIES)[number];
export type ByRarity<T> = Record<Rarity, T>;

export const rarityRank = (rarity: Rarity): number => RARITIES.indexOf(rarity);

export function byRarity<T>(valueOf: (rarity: Rarity) => T): ByRarity<T> {
  return {
    COMMON: valueOf("COMMON"),
    RARE: valueOf("RARE"),
    EPIC: valueOf("EPIC"),
    LEGENDARY: valueOf("LEGENDARY"),
  };
}

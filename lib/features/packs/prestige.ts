import { RARITIES, rarityRank, type Rarity } from "@/lib/platform/base/rarity";

interface Copy {
  rarity: Rarity;
  holo?: boolean | undefined;
}

/** Whether a card is a great enough find to take over the screen. */
export const isShowstopper = ({ rarity, holo }: Copy): boolean =>
  rarity === "LEGENDARY" || holo === true;

/** Ranks finds. Any holo comes above a plain epic, and a legendary comes above them all. */
export const prestigeOf = (copy: Copy): number =>
  2 * (rarityRank(copy.rarity) + (isShowstopper(copy) ? RARITIES.length : 0)) + (copy.holo ? 1 : 0);

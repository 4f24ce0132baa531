import type { ByRarity } from "@/lib/platform/base/rarity";

/** The stripe beside an embed. These are the colours of the rarities in app/styles/cards.css. */
export const RARITY_COLORS: ByRarity<number> = {
  COMMON: 0xc4c8d2,
  RARE: 0x7db8ff,
  EPIC: 0xd3a0ff,
  LEGENDARY: 0xffcf52,
};

export const FEAT_COLOR = 0x8fdc8a;
export const ANNOUNCEMENT_COLOR = 0xf5c04a;

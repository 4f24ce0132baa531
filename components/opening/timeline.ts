import type { Rarity } from "@/lib/platform/base/rarity";

export type Beat = { ms: number } & (
  | { phase: "shake" | "tear" }
  // Cards before `shown` are face up; the next one may be glowing.
  | { phase: "cards"; shown: number; glowing: boolean }
);

const GLOW_MS: Record<Rarity, number> = { COMMON: 350, RARE: 550, EPIC: 850, LEGENDARY: 1300 };
const FLIP_MS = 550;

/** With more cards than this, each flips faster, so that the reveal takes about the same time. */
const CARDS_AT_FULL_LENGTH = 9;

export function timeline(rarities: readonly Rarity[]): Beat[] {
  const pace = Math.min(1, CARDS_AT_FULL_LENGTH / rarities.length);
  return [
    { phase: "shake", ms: 900 },
    { phase: "tear", ms: 600 },
    { phase: "cards", shown: 0, glowing: false, ms: 450 },
    ...rarities.flatMap((rarity, index): Beat[] => [
      { phase: "cards", shown: index, glowing: true, ms: GLOW_MS[rarity] * pace },
      { phase: "cards", shown: index + 1, glowing: false, ms: FLIP_MS * pace },
    ]),
    { phase: "cards", shown: rarities.length, glowing: false, ms: 800 },
  ];
}

import { playNote, playRustle } from "@/components/ui/sounds";
import type { Rarity } from "@/lib/platform/base/rarity";

/** Semitones above C5. */
const CHIMES: Record<Rarity, number[]> = {
  COMMON: [0],
  RARE: [0, 7],
  EPIC: [0, 4, 7, 12],
  LEGENDARY: [0, 4, 7, 12, 16, 19, 24],
};

export function playChime(rarity: Rarity): void {
  for (const [index, note] of CHIMES[rarity].entries()) playNote(note, { delayS: index * 0.07 });
}

export const playTear = () => playRustle(1800, 6000, { attackS: 0.04, lengthS: 0.45, volume: 0.3 });

export const playSlide = () =>
  playRustle(2600, 900, { attackS: 0.03, lengthS: 0.18, volume: 0.15 });

/** Builds up to a great find. */
export const playRise = () => playRustle(200, 3000, { attackS: 1.3, lengthS: 1.6, volume: 0.18 });

import { sum } from "@/lib/platform/base/lists";

/** What some cards give in all. The page shows this, and the command checks and pays it. */
export const yieldOf = (
  cards: readonly { amount: number; dust: number; packPercent: number }[],
) => ({
  dust: sum(cards.map(({ amount, dust }) => amount * dust)),
  averagePacks: sum(cards.map(({ amount, packPercent }) => amount * packPercent)) / 100,
});

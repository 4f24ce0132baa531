import { sum } from "@/lib/platform/base/lists";

/** The total that recycling these cards gives. The page and the command share this calculation. */
export const yieldOf = (
  cards: readonly { amount: number; dust: number; packPercent: number }[],
) => ({
  dust: sum(cards.map(({ amount, dust }) => amount * dust)),
  averagePacks: sum(cards.map(({ amount, packPercent }) => amount * packPercent)) / 100,
});

import { sha256 } from "@/lib/platform/base/tokens";

/**
 * Shuffles a pile for one player and one period. Every instance gets the same order, and adding or
 * removing an entry leaves the order of the others as it was.
 */
export const inDealtOrder = <Entry>(
  pile: readonly Entry[],
  player: string,
  period: string,
  seedOf: (entry: Entry) => string,
): Entry[] =>
  pile
    .map((entry) => ({ entry, luck: sha256(`${player} ${period} ${seedOf(entry)}`) }))
    .sort((a, b) => (a.luck < b.luck ? -1 : 1))
    .map(({ entry }) => entry);

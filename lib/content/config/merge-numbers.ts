import { groupBy } from "@/lib/platform/base/lists";
import { isRefusal } from "@/lib/platform/base/refusal";
import { cardSlots, type CardSlot } from "./edit/cards";
import { setAt } from "./edit/places";
import type { ConfigTexts } from "./load-config";

const pocketOf = ({ group, number }: CardSlot) => `${group} ${number}`;

const pocketsIn = (files: ConfigTexts) =>
  new Map(cardSlots(files).map((slot) => [slot.id, pocketOf(slot)]));

/**
 * The cards that need a new number, each with that number. When both sides gave the same number to
 * different cards, the published card keeps it.
 */
function displaced(merged: ConfigTexts, mine: ConfigTexts, theirs: ConfigTexts): CardSlot[] {
  const slots = cardSlots(merged);
  const [ours, published] = [pocketsIn(mine), pocketsIn(theirs)];
  const highest = new Map(slots.map(({ group, number }) => [group, number]));
  return [...groupBy(slots, pocketOf)].flatMap(([pocket, sharing]) => {
    const newcomers = sharing.filter(({ id }) => published.get(id) !== pocket);
    const wasShared = sharing.every(({ id }) => ours.get(id) === pocket);
    return (wasShared ? [] : newcomers.slice(newcomers.length === sharing.length ? 1 : 0)).map(
      (slot) => {
        const number = (highest.get(slot.group) ?? 0) + 1;
        highest.set(slot.group, number);
        return { ...slot, number };
      },
    );
  });
}

/** Renumbers each card of the draft whose number was taken by a version published meanwhile. */
export function withDistinctNumbers(merged: ConfigTexts, mine: ConfigTexts, theirs: ConfigTexts) {
  const unchanged = { files: merged, renumbered: [] as CardSlot[] };
  if (merged.cards === mine.cards || merged.cards === theirs.cards) return unchanged;
  const renumbered = displaced(merged, mine, theirs);
  try {
    const files = setAt(
      merged,
      renumbered.map(({ id, number }) => [["cards", id, "number"], number]),
    );
    return { files, renumbered };
  } catch (error) {
    // The file cannot be edited automatically. The editor will warn of the duplicate number.
    if (isRefusal(error)) return unchanged;
    throw error;
  }
}

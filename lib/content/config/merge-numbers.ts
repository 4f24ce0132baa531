import { groupBy } from "@/lib/platform/base/lists";
import { isRefusal } from "@/lib/platform/base/refusal";
import { cardSlots, type CardSlot } from "./edit/cards";
import { setAt } from "./edit/places";
import type { ConfigTexts } from "./load-config";

const pocketOf = ({ group, number }: CardSlot) => `${group} ${number}`;

const pocketsIn = (files: ConfigTexts) =>
  new Map(cardSlots(files).map((slot) => [slot.id, pocketOf(slot)]));

/** The cards that need another number: where both sides gave one out, the published card keeps it. */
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

/** Gives the next free number to each of the draft's cards whose own was taken meanwhile. */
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
    // The file cannot take the edit, so the editor's warning of a number used twice remains.
    if (isRefusal(error)) return unchanged;
    throw error;
  }
}

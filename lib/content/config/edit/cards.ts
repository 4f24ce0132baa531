import type { ConfigTexts } from "../load-config";
import { textIn, valueAt } from "./data";
import { swapEntries } from "./edit-entries";
import { entriesOf } from "./entry-list";
import { readAt, setAt, type Change } from "./places";

/** A card's position in the binder, read from the draft's text. */
export interface CardSlot {
  id: string;
  group: string;
  number: number;
}

/** Lists the cards in the binder's order: by collection, then by number. */
export function cardSlots(files: ConfigTexts): CardSlot[] {
  const cards = entriesOf(files, "cards");
  const ranks = new Map(entriesOf(files, "groups").ids.map((id, rank) => [id, rank]));
  const highest = new Map<string, number>();
  const slots = cards.ids.map((id) => {
    const card = cards.read(id);
    const group = textIn(valueAt(card, ["group"]) ?? valueAt(card, ["collection"]));
    const [written, before] = [valueAt(card, ["number"]), highest.get(group) ?? 0];
    const number = typeof written === "number" ? written : before + 1;
    highest.set(group, Math.max(before, number));
    return { id, group, number };
  });
  const rankOf = ({ group }: CardSlot) => ranks.get(group) ?? ranks.size;
  return slots.sort((a, b) => rankOf(a) - rankOf(b) || a.number - b.number);
}

export const nextNumber = (files: ConfigTexts, group: string): number =>
  (cardSlots(files).findLast((slot) => slot.group === group)?.number ?? 0) + 1;

const numbering = (id: string, number: number): Change => [["cards", id, "number"], number];

export function swapCards(files: ConfigTexts, one: CardSlot, other: CardSlot): ConfigTexts {
  const swapped = swapEntries(files, "cards", one.id, other.id);
  const numbers = new Map(cardSlots(swapped).map(({ id, number }) => [id, number]));
  const wanted = [
    [one.id, other.number],
    [other.id, one.number],
  ] as const;
  // Cards with no `number` are numbered by their order in the file, so the swap may be enough.
  const isDone = wanted.every(([id, number]) => numbers.get(id) === number);
  return isDone
    ? swapped
    : setAt(
        swapped,
        wanted.map(([id, number]) => numbering(id, number)),
      );
}

/**
 * Moves cards to the collection `group`, and numbers them after its own cards. A card that returns
 * to the collection that it has in `published` gets its old number back, if that is still free.
 */
export function moveCards(
  files: ConfigTexts,
  ids: ReadonlySet<string>,
  group: string,
  published: ConfigTexts = {},
): ConfigTexts {
  const slots = cardSlots(files);
  const residents = slots.filter((slot) => slot.group === group);
  const moved = slots.filter((slot) => ids.has(slot.id) && slot.group !== group);
  const taken = new Set(residents.map(({ number }) => number));
  const regained = new Map(
    cardSlots(published)
      .filter((slot) => ids.has(slot.id) && slot.group === group && !taken.has(slot.number))
      .map(({ id, number }) => [id, number]),
  );
  let last = Math.max(0, ...taken, ...regained.values());
  const keyOf = (id: string) =>
    readAt(files, ["cards", id, "group"]) === undefined &&
    readAt(files, ["cards", id, "collection"]) !== undefined
      ? "collection"
      : "group";
  const after = setAt(
    files,
    moved.flatMap(({ id }): Change[] => [
      [["cards", id, keyOf(id)], group],
      numbering(id, regained.get(id) ?? ++last),
    ]),
  );
  // A card with no `number` is numbered after those above it in the file, which may include a moved
  // card. Where that changed a card's number, its old number is written out.
  const numbers = new Map(cardSlots(after).map(({ id, number }) => [id, number]));
  const shifted = residents.filter(({ id, number }) => numbers.get(id) !== number);
  return setAt(
    after,
    shifted.map(({ id, number }) => numbering(id, number)),
  );
}

/** Renumbers from 1, without gaps, every collection that contains one of these cards. */
export function renumberCards(files: ConfigTexts, ids: ReadonlySet<string>): ConfigTexts {
  const slots = cardSlots(files);
  const counts = new Map(slots.filter(({ id }) => ids.has(id)).map(({ group }) => [group, 0]));
  return setAt(
    files,
    slots.flatMap(({ id, group, number }) => {
      const count = counts.get(group);
      if (count === undefined) return [];
      counts.set(group, count + 1);
      return number === count + 1 ? [] : [numbering(id, count + 1)];
    }),
  );
}

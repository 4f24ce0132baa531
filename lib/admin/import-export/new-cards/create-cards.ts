import { imageHashOf } from "@/lib/content/catalog/art-reference";
import { cardSlots, nextNumber } from "@/lib/content/config/edit/cards";
import { textIn } from "@/lib/content/config/edit/data";
import { addEntries, addEntry } from "@/lib/content/config/edit/edit-entries";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { freeId, idFault, idFrom } from "@/lib/content/config/edit/ids";
import { readAt, setAt, type Change } from "@/lib/content/config/edit/places";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { plainNameOf, type Batch, type ProposedCard } from "./propose-cards";

export interface PlannedCard extends ProposedCard {
  id: string;
  /** A picture with the id or the name of one of the collection's cards goes to that card. */
  outcome: "new" | "attached" | "replaces" | "same";
  fault: "idInvalid" | "idTaken" | "noName" | undefined;
}

export interface PlannedBatch extends Batch {
  /** The collection's id, whether it exists or not. Empty while a new one has no name. */
  groupId: string;
  cards: PlannedCard[];
}

const ART_KEYS = ["art", "holo_art"] as const;

/** The pictures that the card does not have yet. One that it has keeps its frame and its crop. */
const artChanges = (files: ConfigTexts, card: ProposedCard, id: string): Change[] =>
  ART_KEYS.flatMap((key): Change[] => {
    const [art, place] = [card[key], ["cards", id, key] as const];
    return art && imageHashOf(art) !== imageHashOf(textIn(readAt(files, place)))
      ? [[place, art]]
      : [];
  });

function outcomeOn(files: ConfigTexts, card: ProposedCard, id: string): PlannedCard["outcome"] {
  const changes = artChanges(files, card, id);
  if (changes.length === 0) return "same";
  return changes.some(([place]) => readAt(files, place) !== undefined) ? "replaces" : "attached";
}

/** Gives each proposed card its id, and says what would become of it. */
export function planCards(files: ConfigTexts, batches: readonly Batch[]): PlannedBatch[] {
  const slots = cardSlots(files);
  const used = new Set<string>();
  return batches.map((batch) => {
    const groupId = batch.group || freeId(files, "groups", batch.newName);
    const residents = slots.filter(({ group }) => group === groupId).map(({ id }) => id);
    const byName = new Map(residents.map((id) => [plainNameOf(files, "cards", id), id]));
    const cards = batch.cards.map((card): PlannedCard => {
      const made = idFrom(`${groupId} ${card.name}`);
      const namesake = residents.includes(made) ? made : byName.get(idFrom(card.name) || "-");
      const id = card.typedId ?? namesake ?? made;
      const isResident = residents.includes(id);
      const outcome = isResident ? outcomeOn(files, card, id) : "new";
      if (!card.isChosen) return { ...card, id, outcome, fault: undefined };
      const ownFault = isResident
        ? undefined
        : card.name.trim()
          ? idFault(files, "cards", id)
          : "noName";
      const fault = used.has(id) ? "idTaken" : ownFault;
      used.add(id);
      return { ...card, id, outcome, fault };
    });
    return { ...batch, groupId, cards };
  });
}

/** A pack's picture alone is no reason to create a collection. */
export const hasEffect = ({ cards, group, pack }: PlannedBatch): boolean =>
  cards.some(({ isChosen, outcome }) => isChosen && outcome !== "same") || Boolean(group && pack);

function createBatch(before: ConfigTexts, { groupId: group, newName, pack, cards }: PlannedBatch) {
  const files = entriesOf(before, "groups").ids.includes(group)
    ? before
    : addEntry(before, "groups", group, { name: newName.trim(), package_drop_chance: 25 });
  const chosen = cards.filter(({ isChosen }) => isChosen);
  const first = nextNumber(files, group);
  const entries = chosen
    .filter(({ outcome }) => outcome === "new")
    .map(({ id, name, rarity, art, holo_art }, index) => {
      const pictures = { ...(art && { art }), ...(holo_art && { holo_art }) };
      return [
        id,
        { group, number: first + index, name: name.trim(), rarity, ...pictures },
      ] as const;
    });
  const last = cardSlots(files).findLast((slot) => slot.group === group);
  const added = addEntries(files, "cards", entries, last?.id);
  const packChanges: Change[] = pack ? [[["groups", group, "art"], pack.art]] : [];
  return setAt(added, [
    ...chosen.flatMap((card) => artChanges(added, card, card.id)),
    ...packChanges,
  ]);
}

export const createCards = (files: ConfigTexts, plan: readonly PlannedBatch[]): ConfigTexts =>
  plan.filter(hasEffect).reduce(createBatch, files);

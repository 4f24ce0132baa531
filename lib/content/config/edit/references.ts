import type { Place } from "@/lib/content/catalog/finding";
import type { ConfigTexts } from "../load-config";
import { renamedCommand, type EntryKind, type Rename } from "../renames";
import { isSection, itemsIn, textIn, type Data } from "./data";
import { rekeyEntry } from "./edit-entries";
import { entriesOf } from "./entry-list";
import { placeOfEntry, readAt, setAt, type Change } from "./places";
import { renameTranslations } from "./translations";

/** For each kind of entry, the kinds of entry that refer to it, and the key in which they do. */
const NAMED_BY: Partial<Record<EntryKind, [EntryKind, string][]>> = {
  groups: [
    ["cards", "group"],
    ["boosters", "collections"],
    ["objectives", "collection"],
    ["titles", "collection"],
  ],
  cards: [["boosters", "extra_cards"]],
};

/** Each text in a value, with its place. The value may be a single text or a list of texts. */
const textsAt = (place: Place, data: Data | undefined): [Place, string][] =>
  itemsIn(data).map((item, index) => [
    Array.isArray(data) ? [...place, index] : place,
    textIn(item),
  ]);

function commandsUnder(place: Place, data: Data | undefined): [Place, string][] {
  return Object.entries(isSection(data) ? data : {}).flatMap(([key, value]) =>
    key === "commands" ? textsAt([...place, key], value) : commandsUnder([...place, key], value),
  );
}

const placesOf = (files: ConfigTexts, kind: EntryKind) =>
  entriesOf(files, kind).ids.map((id) => placeOfEntry(kind, id));

/** The changes that update every reference to a renamed id, including those in reward commands. */
export function referencesTo(files: ConfigTexts, { kind, from, to }: Rename): Change[] {
  const named = (NAMED_BY[kind] ?? [])
    .flatMap(([owner, key]) => placesOf(files, owner).map((entry): Place => [...entry, key]))
    .flatMap((place) => textsAt(place, readAt(files, place)))
    .flatMap(([place, text]): Change[] => (text === from ? [[place, to]] : []));
  const rewarding: Place[] = [
    ["config"],
    ...placesOf(files, "groups"),
    ...placesOf(files, "objectives"),
  ];
  const given = rewarding
    .flatMap((place) => commandsUnder(place, readAt(files, place)))
    .flatMap(([place, command]): Change[] => {
      const renamed = renamedCommand([{ kind, from, to }], command);
      return renamed === command ? [] : [[place, renamed]];
    });
  return [...named, ...given];
}

export function renameEntry(files: ConfigTexts, rename: Rename): ConfigTexts {
  const rekeyed = rekeyEntry(files, rename.kind, rename.from, rename.to);
  return renameTranslations(setAt(rekeyed, referencesTo(rekeyed, rename)), rename);
}

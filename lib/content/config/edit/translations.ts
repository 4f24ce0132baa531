import type { Place } from "@/lib/content/catalog/finding";
import { LANGUAGES, type Language } from "@/lib/content/catalog/schema/translations";
import type { ConfigTexts } from "../load-config";
import type { EntryKind, Rename } from "../renames";
import { isSection } from "./data";
import { duplicateEntry, rekeyEntry, removeEntries } from "./edit-entries";
import { entriesOf, type EntryList, type ListName } from "./entry-list";
import { placeOfEntry, readAt, setAt, type Change } from "./places";

// These functions keep translations.yml in step with the other files. They leave a config that has
// no translations as it is.

export const translationOf = (place: Place, language: Language): Place => [
  "translations",
  language,
  ...place,
];

const parentOf = ([file, ...keys]: Place): Place => [file, ...keys.slice(0, -1)];

/** Removes a place of translations.yml, along with the sections that held nothing else. */
export function removeTranslation(files: ConfigTexts, place: Place): ConfigTexts {
  if (readAt(files, place) === undefined) return files;
  const isOnlyChild = (child: Place) =>
    Object.keys(readAt(files, parentOf(child)) ?? {}).length <= 1;
  let removed = place;
  while (removed.length > 2 && isOnlyChild(removed)) removed = parentOf(removed);
  return setAt(files, [[removed, undefined]]);
}

/** Removes the translations of a section that is gone, or of the keys that it has lost. */
export function pruneTranslations(files: ConfigTexts, section: Place): ConfigTexts {
  const unused = LANGUAGES.flatMap((language) => {
    const translated = readAt(files, translationOf(section, language));
    return Object.keys(isSection(translated) ? translated : {})
      .filter((key) => readAt(files, [...section, key]) === undefined)
      .map((key) => translationOf([...section, key], language));
  });
  return unused.reduce(removeTranslation, files);
}

/** A collection's own milestones start as a copy of those of config.yml, in every language. */
function inheritedTranslations(files: ConfigTexts, section: Place): Change[] {
  const isOwnMilestones = section[0] === "groups" && section.at(-1) === "milestones";
  if (!isOwnMilestones || readAt(files, section) !== undefined) return [];
  return LANGUAGES.flatMap((language): Change[] => {
    const texts = readAt(files, translationOf(["config", "milestones"], language));
    return texts === undefined ? [] : [[translationOf(section, language), texts]];
  });
}

/** Makes a change that sets a whole section, which may thereby gain or lose milestones. */
export const setSection = (files: ConfigTexts, section: Place, change: Change) =>
  pruneTranslations(setAt(files, [change, ...inheritedTranslations(files, section)]), section);

type ListEdit = (
  files: ConfigTexts,
  name: ListName,
  list: EntryList,
  language: Language,
) => ConfigTexts;

/** Edits each language's translations of one kind of entry, if they include one of `ids`. */
const inEachLanguage = (
  files: ConfigTexts,
  kind: EntryKind,
  ids: readonly string[],
  edit: ListEdit,
) =>
  LANGUAGES.reduce((edited, language) => {
    const name = `${language}.${kind}` as const;
    const list = entriesOf(edited, name);
    return ids.some((id) => list.ids.includes(id)) ? edit(edited, name, list, language) : edited;
  }, files);

export const removeTranslations = (files: ConfigTexts, kind: EntryKind, ids: readonly string[]) =>
  inEachLanguage(files, kind, ids, (now, name) => removeEntries(now, name, ids));

/** Whatever translations `to` had are replaced: they were left by an entry that is gone. */
function passOn(files: ConfigTexts, { kind, from, to }: Rename, isCopy: boolean): ConfigTexts {
  const cleared = removeTranslations(files, kind, [to]);
  return inEachLanguage(cleared, kind, [from], (now, name, list, language) => {
    if (list.blocks.has(from)) return (isCopy ? duplicateEntry : rekeyEntry)(now, name, from, to);
    // The entry has no key of its own in the text, as when it is part of a dotted key.
    const copied = setAt(now, [[translationOf(placeOfEntry(kind, to), language), list.read(from)]]);
    return isCopy ? copied : removeEntries(copied, name, [from]);
  });
}

export const renameTranslations = (files: ConfigTexts, rename: Rename) =>
  passOn(files, rename, false);

export const copyTranslations = (files: ConfigTexts, kind: EntryKind, from: string, to: string) =>
  passOn(files, { kind, from, to }, true);

import {
  gameFileNamed,
  type ConfigFile,
  type GameFile,
  type KeyPath,
  type Place,
} from "@/lib/content/catalog/finding";
import { languageNamed } from "@/lib/content/catalog/schema/translations";
import { groupBy } from "@/lib/platform/base/lists";
import type { ConfigTexts } from "../load-config";
import type { EntryKind } from "../renames";
import { isSection, valueAt, type Data, type Path } from "./data";
import { dataOf, entriesOf, fileOf, isCountKey, type ListName } from "./entry-list";
import { setValue } from "./set-value";

// Reads and writes values by `Place`, as forms and problems name them. A place finds its value
// however the file spells the keys, and whether or not the file has a root key.

export const placeOfEntry = (kind: EntryKind, id: string): Place =>
  kind === "titles" ? ["config", "titles", id] : [kind, id];

function writtenEntryAt([file, ...steps]: readonly [GameFile, ...KeyPath]): {
  kind: EntryKind;
  id: string;
  path: Path;
} | null {
  const keys = steps.map(String);
  const isTitle = file === "config" && keys[0] === "titles";
  const [id, ...path] = keys.slice(isTitle ? 1 : 0);
  if (id === undefined || file === "messages" || (file === "objectives" && isCountKey(id)))
    return null;
  if (file === "config") return isTitle ? { kind: "titles", id, path } : null;
  return { kind: file, id, path };
}

/** The entry that a place is in. In translations.yml, that is the translation of an entry. */
export function entryAt([file, ...steps]: Place): {
  kind: ListName;
  id: string;
  path: Path;
} | null {
  if (file !== "translations") return writtenEntryAt([file, ...steps]);
  const [language, translated] = [languageNamed(steps[0]), gameFileNamed(steps[1])];
  const entry = translated && writtenEntryAt([translated, ...steps.slice(2)]);
  return language && entry ? { ...entry, kind: `${language}.${entry.kind}` } : null;
}

/**
 * The path as the file spells it. The file may write a rarity in lower case, or a card's `group` as
 * `collection`.
 */
function writtenPath(file: ConfigFile, data: Data | undefined, [step, ...rest]: Path): Path {
  if (step === undefined) return [];
  const keys = isSection(data) ? Object.keys(data) : [];
  const isSpelling = (key: string) =>
    key.toUpperCase() === step || (file === "cards" && step === "group" && key === "collection");
  const key = keys.includes(step) ? step : (keys.find(isSpelling) ?? step);
  return [key, ...writtenPath(file, valueAt(data, [key]), rest)];
}

export function readAt(files: ConfigTexts, place: Place): Data | undefined {
  const [file, ...steps] = place;
  const entry = entryAt(place);
  const data = entry ? entriesOf(files, entry.kind).read(entry.id) : dataOf(files[file] ?? "");
  return valueAt(data, writtenPath(file, data, entry?.path ?? steps.map(String)));
}

/** A value to write at a place. An undefined value removes the key. */
export type Change = readonly [place: Place, value: Data | undefined];

function setInText(
  file: ConfigFile,
  text: string,
  under: Path,
  path: Path,
  value: Data | undefined,
) {
  const written = writtenPath(file, valueAt(dataOf(text), under), path);
  return setValue(`${file}.yml`, text, [...under, ...written].join("."), value);
}

interface EntryChange {
  id: string;
  path: Path;
  value: Data | undefined;
}

function setInEntries(files: ConfigTexts, kind: ListName, changes: EntryChange[]): string {
  const list = entriesOf(files, kind);
  const { text, lineEnd } = list.source;
  const apply = (to: string, under: (id: string) => Path, some: EntryChange[]) =>
    some.reduce(
      (edited, { id, path, value }) => setInText(fileOf(kind), edited, under(id), path, value),
      to,
    );
  const isWithinBlock = ({ id, path }: EntryChange) => list.blocks.has(id) && path.length > 0;
  if (!list.outline.standsAlone || !changes.every(isWithinBlock))
    return apply(text, (id) => list.pathOf(id), changes);

  const byId = groupBy(changes, ({ id }) => id);
  const pieces: string[] = [];
  let at = 0;
  for (const block of list.outline.blocks) {
    const own = list.blocks.get(block.id) === block && byId.get(block.id);
    if (!own) continue;
    // The added line break shows `setValue` which line ending the file uses.
    const edited = apply(list.linesOf(block) + lineEnd, (id) => [id], own);
    pieces.push(
      text.slice(at, list.source.startOfLine(block.start)),
      edited.slice(0, -lineEnd.length),
    );
    at = block.end;
  }
  return pieces.join("") + text.slice(at);
}

export function setAt(files: ConfigTexts, changes: readonly Change[]): ConfigTexts {
  const edited = { ...files };
  const inEntries: (EntryChange & { kind: ListName })[] = [];
  for (const [place, value] of changes) {
    const [file, ...steps] = place;
    const entry = entryAt(place);
    if (entry) inEntries.push({ ...entry, value });
    else edited[file] = setInText(file, edited[file] ?? "", [], steps.map(String), value);
  }
  for (const [kind, own] of groupBy(inEntries, ({ kind }) => kind))
    edited[fileOf(kind)] = setInEntries(edited, kind, own);
  return edited;
}

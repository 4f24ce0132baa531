import { buildCatalog, type Entries } from "@/lib/content/catalog/build-catalog";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { checkCatalog } from "@/lib/content/catalog/checks/check-catalog";
import { entriesOf as listOfEntries } from "@/lib/content/catalog/checks/damage";
import { checkDates } from "@/lib/content/catalog/checks/dates";
import {
  CONFIG_FILES,
  warning,
  type ConfigFile,
  type KeyPath,
  type Place,
  type Remark,
} from "@/lib/content/catalog/finding";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { FileTexts } from "./file-names";
import { FILE_START, formatProblem, isError, problemWriter, type Problem } from "./problems";
import { readFile, type FileReading, type Readings } from "./read-file";

// This file also runs in the editor's web worker, so it must not depend on Node.

export { formatProblem, isError, type Problem };

/** The text of each file that exists. */
export type ConfigTexts = FileTexts;

export interface LoadedConfig {
  /** Null if any problem is an error. */
  catalog: Catalog | null;
  /** A catalog of whatever could be read, even with errors. Faulty values take their defaults. */
  draft: Catalog;
  problems: Problem[];
}

/** Holds the last reading of each file, which is reused until the file's text changes. */
export interface ConfigCache {
  readings?: Readings;
}

export const newConfigCache = (): ConfigCache => ({});

export const MAX_PROBLEMS = 5000;

interface Located {
  file: ConfigFile;
  offset: number;
  remark: Remark;
  place?: Place;
}

function readFiles(texts: ConfigTexts, before?: Readings, isPublished = false): Readings {
  const read = <Name extends ConfigFile>(name: Name) =>
    readFile(name, texts[name], { isPublished });
  const kept = <T extends FileReading>(name: ConfigFile, reading: T | undefined) =>
    reading?.text === texts[name] ? reading : undefined;
  return {
    config: kept("config", before?.config) ?? read("config"),
    groups: kept("groups", before?.groups) ?? read("groups"),
    cards: kept("cards", before?.cards) ?? read("cards"),
    boosters: kept("boosters", before?.boosters) ?? read("boosters"),
    objectives: kept("objectives", before?.objectives) ?? read("objectives"),
    messages: kept("messages", before?.messages) ?? read("messages"),
    translations: kept("translations", before?.translations) ?? read("translations"),
  };
}

const entriesOf = (files: Readings): Entries => ({
  settings: files.config.value,
  groups: files.groups.value,
  cards: files.cards.value,
  boosters: files.boosters.value,
  objectives: files.objectives.value.entries,
  objectiveCounts: files.objectives.value.counts,
  messages: files.messages.value[files.config.value.web.language],
  translations: files.translations.value,
});

/** Puts the problems into words. If there are too many to list, warnings are dropped first. */
function describe(files: Readings, found: readonly Located[], locale?: Locale): Problem[] {
  const write = problemWriter(locale);
  const distinct = new Map<string, Problem>();
  const ranked = found.toSorted((a, b) => Number(isError(b.remark)) - Number(isError(a.remark)));
  for (const { file, offset, remark, place } of ranked.slice(0, MAX_PROBLEMS)) {
    const problem = write(`${file}.yml`, files[file].positionOf(offset), remark, place);
    // An alias repeats its anchor's problems, at the same position.
    const identity = formatProblem(problem);
    if (!distinct.has(identity)) distinct.set(identity, problem);
  }
  const problems = [...distinct.values()].sort(
    (a, b) => a.file.localeCompare(b.file) || a.offset - b.offset,
  );
  const unlisted = ranked[MAX_PROBLEMS];
  if (!unlisted) return problems;
  const remark = warning("too_many_problems", { count: ranked.length - MAX_PROBLEMS });
  return [...problems, write(`${unlisted.file}.yml`, FILE_START, remark)];
}

/** The places that a syntax error leaves unknown. Without one entry, the file's list is unknown too. */
const unread = (file: ConfigFile, path: KeyPath): Place[] =>
  path.length === 1 ? [[file, ...path], listOfEntries(file)] : [[file, ...path]];

/** Reads and checks a config. Problems that only follow from another error are not reported. */
export function loadConfig(
  texts: ConfigTexts,
  { locale, cache, now = new Date() }: { locale?: Locale; cache?: ConfigCache; now?: Date } = {},
): LoadedConfig {
  const files = readFiles(texts, cache?.readings);
  if (cache) cache.readings = files;
  const entries = entriesOf(files);
  const draft = buildCatalog(entries);

  const found = CONFIG_FILES.flatMap((file) =>
    files[file].notes.map(({ offset, remark, path }): Located => ({
      file,
      offset,
      remark,
      place: path && [file, ...path],
    })),
  );
  const faulty = [
    ...CONFIG_FILES.flatMap((file) => files[file].skipped.flatMap((path) => unread(file, path))),
    ...found.flatMap(({ remark, place }) => (place && isError(remark) ? [place] : [])),
  ];
  for (const finding of [...checkCatalog(entries, draft, faulty), ...checkDates(draft, now)]) {
    const [file, ...path] = finding.place;
    if (files[file].skipped[0]?.length === 0) continue;
    found.push({ file, offset: files[file].offsetOf(path), remark: finding, place: finding.place });
  }
  const problems = describe(files, found, locale);
  return { catalog: problems.some(isError) ? null : draft, draft, problems };
}

/**
 * Loads a published version without checking it again. A check added in a later release must not
 * stop a site from loading its own config.
 */
export const loadPublishedConfig = (texts: ConfigTexts): Catalog =>
  buildCatalog(entriesOf(readFiles(texts, undefined, true)));

import type { z } from "zod";
import {
  error,
  gameFileNamed,
  warning,
  type ConfigFile,
  type KeyPath,
} from "@/lib/content/catalog/finding";
import { objectiveCountsSchema } from "@/lib/content/catalog/schema/entries";
import { ID_PATTERN } from "@/lib/content/catalog/schema/fields";
import { ENTRY_SCHEMAS, FILE_SCHEMAS, type EntryFile } from "@/lib/content/catalog/schema/files";
import { messagesSchemaFor } from "@/lib/content/catalog/schema/messages";
import {
  languageNamed,
  LANGUAGES,
  type Translations,
} from "@/lib/content/catalog/schema/translations";
import { blankFileWarning, isBlank } from "./blank-file";
import { readEntry } from "./read-entry";
import { readDocument, type YamlDocument } from "./yaml/read-yaml";
import { emptySection, offsetOf, type Report, type YamlEntry, type YamlSection } from "./yaml/tree";

const MAX_ENTRIES = { groups: 200, cards: 10_000, boosters: 200, objectives: 500 };
const COUNT_KEYS: readonly string[] = Object.keys(objectiveCountsSchema.shape);

/** The result of reading one file on its own. The paths in its notes leave out the root key. */
export interface FileReading<T = unknown> extends Pick<YamlDocument, "notes" | "positionOf"> {
  text: string | undefined;
  value: T;
  /** The paths that were skipped because of a syntax error. An empty path means the whole file. */
  skipped: KeyPath[];
  offsetOf: (path: KeyPath) => number;
}

interface Source {
  root: YamlSection;
  /** Where the entries are: at the top level, or under one root key named like the file. */
  body: YamlSection;
  report: Report;
}

function subset(section: YamlSection, keep: (key: string) => boolean): YamlSection {
  return { ...section, entries: new Map([...section.entries].filter(([key]) => keep(key))) };
}

function readWhole<T>(schema: z.ZodType<T>, node: YamlSection, report: Report): T {
  return readEntry(schema, { keyOffset: 0, node }, [], report) ?? schema.parse({});
}

function readEach<T>(name: EntryFile, schema: z.ZodType<T>, { root, body, report }: Source) {
  const isOwn = (key: string) => name === "objectives" && COUNT_KEYS.includes(key);
  for (const [key, { keyOffset }] of body === root ? [] : root.entries) {
    if (key === name || isOwn(key)) continue;
    report(keyOffset, warning("unknown_key.outside", { key, root: name }), []);
  }
  const entries = new Map<string, T>();
  const written = [...body.entries].filter(([key]) => body !== root || !isOwn(key));
  if (written.length > MAX_ENTRIES[name]) {
    report(body.offset, error("too_many_entries", { most: MAX_ENTRIES[name] }), []);
    return entries;
  }
  for (const [id, entry] of written) {
    if (!ID_PATTERN.test(id)) report(entry.keyOffset, error("invalid_id.entry", { id }), [id]);
    const value = readEntry(schema, entry, [id], report);
    if (value !== undefined) entries.set(id, value);
  }
  return entries;
}

function readRequired<T>(name: "groups" | "cards", schema: z.ZodType<T>, source: Source) {
  if (source.body.entries.size === 0) source.report(0, error(`empty_file.${name}`), []);
  return readEach(name, schema, source);
}

function readTranslations({ root, report }: Source): Translations {
  const languages = new Map<string, YamlEntry>();
  for (const [key, entry] of root.entries) {
    const language = languageNamed(key.toUpperCase());
    if (!language) {
      const cause = gameFileNamed(key) ? "missing" : "other";
      const values = { key, known: LANGUAGES.join(", ") };
      report(entry.keyOffset, warning(`unknown_language.${cause}`, values), [key]);
      continue;
    }
    if (languages.has(language)) report(entry.keyOffset, warning("duplicate_key", { key }), [key]);
    languages.set(language, entry);
  }
  return readWhole(FILE_SCHEMAS.translations, { ...root, entries: languages }, report);
}

const READERS = {
  config: ({ root, report }: Source) => readWhole(FILE_SCHEMAS.config, root, report),
  groups: (source: Source) => readRequired("groups", ENTRY_SCHEMAS.groups, source),
  cards: (source: Source) => readRequired("cards", ENTRY_SCHEMAS.cards, source),
  boosters: (source: Source) => readEach("boosters", ENTRY_SCHEMAS.boosters, source),
  objectives: (source: Source) => {
    const counts = subset(source.root, (key) => COUNT_KEYS.includes(key));
    return {
      entries: readEach("objectives", ENTRY_SCHEMAS.objectives, source),
      counts: readWhole(objectiveCountsSchema, counts, source.report),
    };
  },
  // Read in both languages, so that the result does not depend on the language in config.yml.
  messages: ({ root, report }: Source) => ({
    FR: readWhole(messagesSchemaFor("FR"), root, report),
    EN: readWhole(messagesSchemaFor("EN"), root, () => {}),
  }),
  translations: readTranslations,
};

type Values = { [Name in ConfigFile]: ReturnType<(typeof READERS)[Name]> };
export type Readings = { [Name in ConfigFile]: FileReading<Values[Name]> };

const readers: { [Name in ConfigFile]: (source: Source) => Values[Name] } = READERS;

export function readFile<Name extends ConfigFile>(
  name: Name,
  text: string | undefined,
  { isPublished = false } = {},
): FileReading<Values[Name]> {
  const document = readDocument(text ?? "", { isPublished });
  const root = document.root ?? emptySection();
  const nested = name in ENTRY_SCHEMAS ? root.entries.get(name)?.node : undefined;
  const body = nested?.kind === "section" ? nested : root;
  const inBody = (path: KeyPath) => (body !== root && path[0] === name ? path.slice(1) : path);
  const notes = document.notes.map((note) =>
    note.path ? { ...note, path: inBody(note.path) } : note,
  );
  const skipped = document.root ? document.skipped.map(inBody) : [[]];
  const unread = new Set(skipped.map((path) => path.join("\n")));
  const report: Report = (offset, remark, path = []) => {
    // A skipped value already has a syntax error, so it is not also reported as missing.
    if (unread.has("") || unread.has(path.join("\n"))) return;
    if (skipped.length > 0 && remark.key.startsWith("empty_file")) return;
    const missing = text === undefined && error("missing_file", { file: `${name}.yml` });
    notes.push({ offset, remark: missing || remark, path });
  };
  const file: ConfigFile = name;
  // A blank groups.yml or cards.yml already has an error, so it needs no warning. A blank
  // translations.yml is what the editor leaves once the last translation is removed.
  const isWarned = file !== "groups" && file !== "cards" && file !== "translations";
  if (isWarned && text !== undefined && isBlank(text)) report(0, blankFileWarning(file), []);
  return {
    text,
    value: readers[name]({ root, body, report }),
    notes,
    skipped,
    positionOf: document.positionOf,
    offsetOf: (path) => offsetOf({ keyOffset: 0, node: body }, path),
  };
}

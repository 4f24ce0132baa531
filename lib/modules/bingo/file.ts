import { z } from "zod";
import { checkId } from "@/lib/content/catalog/checks/ids";
import { checkPlainName } from "@/lib/content/catalog/checks/markup";
import { error, type KeyPath, type Remark } from "@/lib/content/catalog/finding";
import { entryId, reference, references } from "@/lib/content/catalog/schema/fields";
import { rule } from "@/lib/content/catalog/schema/rules";
import type { ModuleFile } from "@/lib/content/config/module-file";
import { problemWriter } from "@/lib/content/config/problems";
import { readEntry } from "@/lib/content/config/read-entry";
import { readDocument } from "@/lib/content/config/yaml/read-yaml";
import { emptySection, offsetOf } from "@/lib/content/config/yaml/tree";
import { MAX_COMMAND_LENGTH, MAX_COMMANDS, MAX_TITLE_LENGTH } from "./limits";

const name = z.string().max(MAX_TITLE_LENGTH).optional();
const named = { name, name_fr: name };
type Named = Partial<Record<keyof typeof named, string>>;

const commands = z
  .array(
    z
      .string()
      .max(MAX_COMMAND_LENGTH)
      .refine((text) => !/\p{Cc}/u.test(text), rule("one_line"))
      .meta({ placeholders: ["players", "round", "match"] }),
  )
  .max(MAX_COMMANDS)
  .default([]);
const moments = { round_start: commands, round_end: commands };

const pool = z.object({ ...named, items: references, collections: references, cards: references });

const schema = z.object({
  pools: z.record(entryId, pool).default({}),
  item_names: z
    .array(z.object({ item: reference, ...named }))
    .max(500)
    .default([]),
  scenarios: z.record(entryId, z.object({ ...named, ...moments })).default({}),
  hooks: z.object(moments).prefault({}),
});

export type BingoFile = z.output<typeof schema>;

const MAX_ENTRIES = 50;

/** The file is checked alone, so a tag or an id of the site's own is judged when a grid is drawn. */
function judgeItem(written: string): Remark | undefined {
  const scope = { namespace: undefined, content: new Map(), tags: new Map() };
  const [found] = checkId(written, { type: "ITEM", matches: true }, scope, ["config"]);
  return found?.key === "unknown_tag.custom" ? undefined : found;
}

function* remarksOn(file: BingoFile): Generator<[KeyPath, Remark | undefined]> {
  const { pools, scenarios, item_names } = file;
  for (const [key, entries] of Object.entries({ pools, scenarios, item_names }))
    for (const [id, entry] of Object.entries(entries) as [string, Named][])
      for (const field of ["name", "name_fr"] as const)
        yield [
          [key, Array.isArray(entries) ? Number(id) : id, field],
          checkPlainName(entry[field] ?? ""),
        ];
  for (const [key, entries] of Object.entries({ pools, scenarios }))
    if (Object.keys(entries).length > MAX_ENTRIES)
      yield [[key], error("too_many_entries", { most: MAX_ENTRIES })];
  for (const [id, { items, cards, collections }] of Object.entries(pools)) {
    if (items.length > 0 && cards.length + collections.length > 0)
      yield [["pools", id], error("mixed_pool", { id })];
    for (const [at, item] of items.entries()) yield [["pools", id, "items", at], judgeItem(item)];
  }
}

export function readBingoFile(text: string, { isPublished = false } = {}) {
  const { root, notes, positionOf } = readDocument(text, { isPublished });
  const start = { keyOffset: 0, node: root ?? emptySection() };
  const found = notes.map(({ offset, remark }) => ({ offset, remark }));
  const file =
    readEntry(schema, start, [], (offset, remark) => found.push({ offset, remark })) ??
    schema.parse({});
  return { file, found, start, positionOf };
}

export const BINGO_FILE = {
  name: "bingo.yml",
  check(text, locale) {
    const { file, found, start, positionOf } = readBingoFile(text);
    for (const [path, remark] of remarksOn(file))
      if (remark) found.push({ offset: offsetOf(start, path), remark });
    const write = problemWriter(locale);
    return found.map(({ offset, remark }) => write("bingo.yml", positionOf(offset), remark));
  },
} as const satisfies ModuleFile;

import { z } from "zod";
import {
  checkId,
  checkPlainName,
  entryId,
  error,
  reference,
  references,
  rule,
  yamlFile,
  type FileRemark,
  type Remark,
} from "@/module-kit/files";
import { MAX_COMMAND_LENGTH, MAX_COMMANDS, MAX_TITLE_LENGTH } from "./limits";
import en from "./messages/en.json";
import fr from "./messages/fr.json";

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

/**
 * bingo.yml is checked without the other config files. A custom tag or id defined in those files
 * can only be checked when a grid is drawn.
 */
function judgeItem(written: string): Remark | undefined {
  const scope = { namespace: undefined, content: new Map(), tags: new Map() };
  const [found] = checkId(written, { type: "ITEM", matches: true }, scope, ["config"]);
  return found?.key === "unknown_tag.custom" ? undefined : found;
}

function* remarksOn(file: BingoFile): Generator<FileRemark<"mixed_pool">> {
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
      yield [["pools", id], { severity: "error", code: "mixed_pool", values: { id } }];
    for (const [at, item] of items.entries()) yield [["pools", id, "items", at], judgeItem(item)];
  }
}

export const BINGO_FILE = yamlFile({
  name: "bingo.yml",
  schema,
  remarksOn,
  problems: { en: en.bingo.problems, fr: fr.bingo.problems },
});

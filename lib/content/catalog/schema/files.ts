import { z } from "zod";
import type { ConfigFile } from "../finding";
import * as entry from "./entries";
import { entryId } from "./fields";
import { messagesSchema } from "./messages";
import { settingsSchema } from "./settings";
import { translationsSchema } from "./translations";

export const ENTRY_SCHEMAS = {
  groups: entry.groupSchema,
  cards: entry.cardSchema,
  boosters: entry.boosterSchema,
  objectives: entry.objectiveSchema,
};

export type EntryFile = keyof typeof ENTRY_SCHEMAS;

const byId = (name: EntryFile) => z.record(entryId, ENTRY_SCHEMAS[name]);

/**
 * The schema of each whole file, with its entries under a root key such as `cards:`. The loader
 * also accepts entries at the top level.
 */
export const FILE_SCHEMAS = {
  config: settingsSchema,
  groups: z.object({ groups: byId("groups") }),
  cards: z.object({ cards: byId("cards") }),
  boosters: z.object({ boosters: byId("boosters").default({}) }),
  objectives: entry.objectiveCountsSchema.extend({ objectives: byId("objectives").default({}) }),
  messages: messagesSchema,
  translations: translationsSchema,
} satisfies Record<ConfigFile, z.ZodType>;

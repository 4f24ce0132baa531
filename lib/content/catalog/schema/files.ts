import { z } from "zod";
import type { ConfigFile } from "../finding";
import * as entry from "./entries";
import { entryId } from "./fields";
import { messagesSchema } from "./messages";
import { settingsSchema } from "./settings";

export const ENTRY_SCHEMAS = {
  groups: entry.groupSchema,
  cards: entry.cardSchema,
  boosters: entry.boosterSchema,
  objectives: entry.objectiveSchema,
};

export type EntryFile = keyof typeof ENTRY_SCHEMAS;

const byId = (name: EntryFile) => z.record(entryId, ENTRY_SCHEMAS[name]);

/** Each whole file, with its entries under their root key. They may also sit at the top level. */
export const FILE_SCHEMAS = {
  config: settingsSchema,
  groups: z.object({ groups: byId("groups") }),
  cards: z.object({ cards: byId("cards") }),
  boosters: z.object({ boosters: byId("boosters").default({}) }),
  objectives: entry.objectiveCountsSchema.extend({ objectives: byId("objectives").default({}) }),
  messages: messagesSchema,
} satisfies Record<ConfigFile, z.ZodType>;

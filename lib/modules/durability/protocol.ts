import { z } from "zod";
import type { Route } from "@/module-kit/shared";
import { MAX_FILE_BYTES, MAX_ID_LENGTH } from "./settings";

export const MAX_ITEMS_PER_SERVER = 20_000;
export const MAX_ITEMS_PER_REPORT = 5000;
export const MAX_DETAIL_LENGTH = 500;
/** This is more rules than a file can set within the mod's limit of 1 MB. */
const MAX_RULES = 100_000;

const storable = (max: number) =>
  z
    .string()
    .max(max)
    .refine((text) => text.isWellFormed() && !text.includes("\0"), "must be text");

const revision = storable(100).describe("Opaque. It changes whenever there is something to do.");
const digest = z
  .string()
  .regex(/^[0-9a-f]{64}$/)
  .meta({ examples: ["0".repeat(64)] });
const ruleValue = z
  .string()
  .regex(/^-?\w{1,20}$/)
  .meta({ examples: ["400"] });

export const valueEntries = z
  .array(z.tuple([storable(MAX_ID_LENGTH + 20), z.union([z.int32(), z.boolean(), storable(20)])]))
  .max(MAX_RULES);

const itemId = z
  .string()
  .max(MAX_ID_LENGTH)
  .meta({ examples: ["techmod:plasma_cutter"] });

export const itemReport = z.object({
  items: z
    .array(
      z.object({
        id: itemId,
        name: storable(100)
          .optional()
          .describe("As players see it.")
          .meta({ examples: ["Plasma Cutter"] }),
        maxDamage: z
          .int32()
          .min(0)
          .optional()
          .describe("Its durability. With 0, it is left out.")
          .meta({ examples: [1200] }),
      }),
    )
    .max(MAX_ITEMS_PER_REPORT),
});

const wanted = z.object({
  revision,
  text: z.string().nullable().describe("The live file. Null if the site has none."),
  round: z.int().describe("Raised when an admin asks for every game rule to be sent again."),
  overwrite: digest.nullable().describe("The hand edit that an admin allows to be replaced."),
});

export const syncReport = z.object({
  revision,
  file: z
    .enum(["applied", "observed", "edited", "missing", "no_access", "not_allowed", "failed"])
    .describe("`observed`: read, while the site has no file. `edited`: held back by a hand edit."),
  detail: storable(MAX_DETAIL_LENGTH).default(""),
  edit: z
    .object({
      digest,
      text: storable(MAX_FILE_BYTES).nullable().describe("Null if it cannot be read."),
      base: valueEntries.default([]).describe("The settings as the bridge had left them."),
    })
    .optional(),
  game: z
    .enum(["read", "idle", "waiting", "no_mod", "not_allowed"])
    .describe("`read`: the rules below were read back. `idle`: there is nothing to send yet."),
  rules: z
    .array(
      z.object({
        rule: z
          .string()
          .max(MAX_ID_LENGTH + 20)
          .regex(/^ig:[a-z\d_./-]+$/)
          .meta({ examples: ["ig:percent_techmod_plasma_cutter"] }),
        wanted: ruleValue,
        found: ruleValue.nullable().describe("Null if the game has no such rule."),
      }),
    )
    .max(MAX_RULES)
    .default([]),
});

export const DURABILITY_ROUTES = {
  reportDurableItems: {
    method: "POST",
    path: "/durability/items",
    summary: "Report items of this server's registry, to list them in the durability editor.",
    body: itemReport,
    maxMegabytes: 2,
    answer: z.object({
      added: z.int().describe("How many this server had not reported before."),
      ignored: z.int().describe("Those of `minecraft` and `c`, and those without durability."),
    }),
  },
  getDurability: {
    method: "GET",
    path: "/durability",
    summary: "Read the durability file that this server should hold.",
    query: z.object({ known: revision.optional() }),
    answer: z.object({ wanted: wanted.nullable().describe("Null if `known` is still current.") }),
  },
  reportDurability: {
    method: "POST",
    path: "/durability/reports",
    summary: "Say what came of the durability file and of its game rules.",
    body: syncReport,
    maxMegabytes: 10,
    answer: z.object({}),
  },
} as const satisfies Record<string, Route>;

export type Wanted = z.output<typeof wanted>;
export type SyncReport = z.output<typeof syncReport>;
export type RuleReading = SyncReport["rules"][number];

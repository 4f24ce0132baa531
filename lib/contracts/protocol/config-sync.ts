import { z } from "zod";

export const MAX_SYNCED_FILES = 32;
export const MAX_SYNCED_FILE_BYTES = 2 * 1024 * 1024;
/** Enough for six files of the largest size, once they are JSON-escaped or in base64. */
export const MAX_SYNC_MEGABYTES = 20;
export const MAX_PULL_WAIT_SECONDS = 25;
export const MAX_DETAIL_LENGTH = 1000;

const fileName = z
  .string()
  .max(100)
  .meta({ examples: ["cards.yml"] });
const digest = z
  .string()
  .regex(/^[0-9a-f]{64}$/)
  .describe("The SHA-256 of the file's bytes, in hexadecimal.");
const version = z.int().min(1).max(2_000_000_000);
const revision = z.string().min(1).max(100);
const perFile = <Item extends z.ZodType>(item: Item) => z.array(item).max(MAX_SYNCED_FILES);

const editMark = z.object({ name: fileName, digest });

/**
 * The config files that a server should have. It is the body of a push and the answer to a pull.
 */
export const configRelease = z.object({
  revision: revision.describe("Opaque. It changes whenever there is something new to try."),
  version,
  files: perFile(z.object({ name: fileName, text: z.string() })),
  overwrite: perFile(editMark).describe("The hand edits that an admin allows to be replaced."),
});

export const pullQuery = z.object({
  known: revision.optional().describe("The revision that the server has received."),
  wait: z.coerce
    .number()
    .int()
    .min(0)
    .max(MAX_PULL_WAIT_SECONDS)
    .default(0)
    .describe("Seconds to wait for another revision."),
  keepsSecrets: z
    .stringbool()
    .optional()
    .describe("Whether the server fills a `KEPT_ON_SERVER` placeholder from its own `config.yml`."),
});

export const pullAnswer = z.object({
  release: configRelease.nullable().describe("Null if `known` is still current."),
});

export const CONFIG_OUTCOMES = ["applied", "edited", "waiting", "refused", "failed"] as const;

export const configReport = z.object({
  revision: revision.describe("The revision that this is about."),
  outcome: z
    .enum(CONFIG_OUTCOMES)
    .describe(
      "`edited`: held back by hand edits. `waiting`: for the game to answer. " +
        "`refused`: by the reload command, and undone. `failed`: a file could not be read or written.",
    ),
  version: version.nullable().describe("The last one applied, on which any hand edits are based."),
  detail: z.string().max(MAX_DETAIL_LENGTH).default("").describe("The game's reply, or the fault."),
  edits: perFile(
    editMark.extend({
      content: z
        .base64()
        .max(Math.ceil(MAX_SYNCED_FILE_BYTES / 3) * 4)
        .nullable()
        .describe("Null for a file of more than 2 MB."),
    }),
  ).default([]),
  skipped: perFile(fileName).default([]).describe("Files that the server's allow-list leaves out."),
  plugin: z
    .object({
      folder: z
        .string()
        .max(200)
        .regex(/^\P{Cc}*$/u, "must be one line")
        .meta({ examples: ["plugins/TCG"] }),
      missing: perFile(fileName).describe("The allowed files that it does not have."),
    })
    .optional()
    .describe("Set if the files are those of the TCG plugin, which was there first."),
});

export const reportAnswer = z.object({});

export type ConfigRelease = z.output<typeof configRelease>;
export type ConfigReport = z.output<typeof configReport>;
export type EditMark = z.output<typeof editMark>;
export type HandEdit = ConfigReport["edits"][number];

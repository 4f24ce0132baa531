import { z } from "zod";

/** SFTP faults. While the bridge can still reach the game, it reports them as mere warnings. */
export const SFTP_TROUBLES = ["sftp_unreachable", "sftp_refused", "sftp_host_key"] as const;

const FILE_ACCESSES = ["local", "sftp", "none"] as const;
export type FileAccess = (typeof FILE_ACCESSES)[number];

/** The troubles that the admin pages explain. For any other, they show its `detail` alone. */
export const TROUBLE_CODES = [
  "rcon_disabled",
  "rcon_unreachable",
  "rcon_wrong_password",
  "unsupported_version",
  "unread_reply",
  "folia",
  "check_failed",
  ...SFTP_TROUBLES,
] as const;

/** The warnings that the admin pages explain. For any other, they show its `detail` alone. */
export const WARNING_CODES = [
  "echoes_to_operators",
  "offline_mode",
  "unknown_mobs",
  "set_aside",
  "rcon_clear_text",
  "unread_logs",
] as const;

const remark = z.object({ code: z.string().max(40), detail: z.string().max(500) });

export const MAX_CHECK_DETAIL_LENGTH = 2000;

const failedCheck = z.object({
  id: z.string().max(40),
  features: z.array(z.string().max(40)).max(20).describe("Those that it has turned off."),
  detail: z.string().max(MAX_CHECK_DETAIL_LENGTH).describe("What was sent, and what came back."),
});

/** What a bridge says of its game server. A field that is left out keeps its last value. */
export const serverStatus = z.object({
  flavour: z
    .string()
    .max(40)
    .nullish()
    .meta({ examples: ["paper"] }),
  gameVersion: z
    .string()
    .max(40)
    .nullish()
    .meta({ examples: ["1.21.4"] }),
  playersOnline: z.int().min(0).max(1_000_000).optional(),
  onlineMode: z.boolean().nullish(),
  fileAccess: z.enum(FILE_ACCESSES).optional().describe("How it reaches the server's files."),
  economy: z.boolean().optional().describe("It carries out top-ups and cash-outs."),
  modules: z.array(z.string().max(40)).max(20).optional().describe("Those that it can run."),
  dataPack: remark.nullish().describe("The state of the optional data pack."),
  trouble: remark.nullish().describe("What keeps the bridge from playing; null once it is over."),
  warnings: z.array(remark).max(20).optional().describe("What the owner should know. All of them."),
  failedChecks: z
    .array(failedCheck)
    .max(40)
    .optional()
    .describe(
      "The checks that the game fails. A status with `warnings` and without this has none.",
    ),
});

export type ServerStatus = z.output<typeof serverStatus>;

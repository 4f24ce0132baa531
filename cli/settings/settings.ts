import { isIP } from "node:net";
import path from "node:path";
import { z } from "zod";
import { PACKAGE_ROOT } from "@/bin/checkout";
import { LOG_LEVELS, type LogLevel } from "@/lib/platform/base/log";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { BackupSettings } from "@/lib/platform/site/site";
import { databaseAddress } from "./database-address";
import { loadEnvFile, type Environment } from "./env-file";

export interface Settings {
  port: number;
  host: string;
  siteUrl: string;
  databaseUrl: string | undefined;
  /** How long `start` waits for PostgreSQL to answer. */
  databaseWaitSeconds: number;
  dataFolder: string;
  configFolder: string;
  backups: BackupSettings;
  serverKey: string | undefined;
  sessionSecret: string | undefined;
  discordWebhook: string | undefined;
  metricsKey: string | undefined;
  logFormat: "text" | "json";
  logLevel: LogLevel;
  /**
   * How many reverse proxies are in front of the site. If unset, one on this machine is trusted.
   */
  proxies: number | undefined;
  /** Requests a minute for a browser, and for a server key. 0 is no limit. */
  rateLimit: number | undefined;
  keyRateLimit: number | undefined;
  demo: boolean;
}

const wholeNumber = (min: number, max: number) =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, {
      error: ({ input }) => `must be a whole number from ${min} to ${max}, not "${String(input)}"`,
    })
    .transform(Number);

const siteUrl = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://cards.example.org" })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, {
    error:
      "must have nothing after the host: Classeur cannot run under a sub-path, so use a subdomain",
  })
  .transform((url) => url.origin);

const urlHost = (host: string) => (isIP(host) === 6 ? `[${host}]` : host);

const environmentSchema = z.object({
  PORT: wholeNumber(1, 65_535).default(3000),
  CLASSEUR_HOST: z
    .string()
    .refine(
      (host) =>
        (isIP(host) !== 0 || /^[a-z0-9.-]+$/i.test(host)) &&
        URL.canParse(`http://${urlHost(host)}`),
      {
        error: "must be an address of this machine, such as 127.0.0.1 or 0.0.0.0, with no port",
      },
    )
    .default("127.0.0.1"),
  CLASSEUR_URL: siteUrl.optional(),
  DATABASE_URL: databaseAddress.optional(),
  CLASSEUR_DATABASE_WAIT: wholeNumber(0, 3600).default(10),
  CLASSEUR_DATA_DIR: z.string().default("data"),
  CLASSEUR_BACKUP_DIR: z.string().optional(),
  CLASSEUR_BACKUP_MINUTES: wholeNumber(0, 44_640).default(360),
  CLASSEUR_BACKUP_KEEP: wholeNumber(1, 10_000).optional(),
  CLASSEUR_CONFIG_DIR: z.string().default(path.join(PACKAGE_ROOT, "config")),
  CLASSEUR_SERVER_KEY: z
    .string()
    .regex(/^[\x21-\x7e]{1,200}$/, "must be up to 200 ASCII characters, with no space")
    .optional(),
  CLASSEUR_METRICS_KEY: z
    .string()
    .regex(/^[\x21-\x7e]{16,200}$/, "must be 16 to 200 ASCII characters, with no space")
    .optional(),
  CLASSEUR_LOG_FORMAT: z.enum(["text", "json"], "must be text or json").default("text"),
  CLASSEUR_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
  CLASSEUR_DISCORD_WEBHOOK: z
    .url({ protocol: /^https?$/, error: "must be the address of a Discord webhook" })
    .optional(),
  CLASSEUR_PROXIES: wholeNumber(0, 10).optional(),
  CLASSEUR_RATE_LIMIT: wholeNumber(0, 1_000_000).optional(),
  CLASSEUR_KEY_RATE_LIMIT: wholeNumber(0, 1_000_000).optional(),
  AUTH_SECRET: z.string().min(32, "must have at least 32 characters").optional(),
});

export const embeddedFolder = ({ dataFolder }: Settings): string =>
  path.join(dataFolder, "database");

export function listeningUrl(host: string, port: number): string {
  const reachable = ["0.0.0.0", "::"].includes(host) ? "127.0.0.1" : host;
  return new URL(`http://${urlHost(reachable)}:${port}`).origin;
}

/** An empty variable counts as unset. Folders are relative to where the command was typed. */
export function readSettings(environment: Environment): Settings {
  const given = Object.entries(environment).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (!data) {
    const faults = error.issues.map(({ path, message }) => `${path.join("")} ${message}.`);
    throw new OperatorError(faults.join("\n"));
  }
  return {
    port: data.PORT,
    host: data.CLASSEUR_HOST,
    siteUrl: data.CLASSEUR_URL ?? listeningUrl(data.CLASSEUR_HOST, data.PORT),
    databaseUrl: data.DATABASE_URL,
    databaseWaitSeconds: data.CLASSEUR_DATABASE_WAIT,
    dataFolder: path.resolve(data.CLASSEUR_DATA_DIR),
    configFolder: path.resolve(data.CLASSEUR_CONFIG_DIR),
    backups: {
      folder: path.resolve(
        data.CLASSEUR_BACKUP_DIR ?? path.join(data.CLASSEUR_DATA_DIR, "backups"),
      ),
      everyMinutes: data.CLASSEUR_BACKUP_MINUTES,
      keep: data.CLASSEUR_BACKUP_KEEP,
    },
    serverKey: data.CLASSEUR_SERVER_KEY,
    sessionSecret: data.AUTH_SECRET,
    discordWebhook: data.CLASSEUR_DISCORD_WEBHOOK,
    metricsKey: data.CLASSEUR_METRICS_KEY,
    logFormat: data.CLASSEUR_LOG_FORMAT,
    logLevel: data.CLASSEUR_LOG_LEVEL,
    proxies: data.CLASSEUR_PROXIES,
    rateLimit: data.CLASSEUR_RATE_LIMIT,
    keyRateLimit: data.CLASSEUR_KEY_RATE_LIMIT,
    demo: false,
  };
}

/** The demo takes no setting that could lead it to real data or expose it. */
export function readDemoSettings(environment: Environment): Settings {
  const { PORT, CLASSEUR_DATA_DIR, CLASSEUR_LOG_FORMAT, CLASSEUR_LOG_LEVEL } = environment;
  const settings = readSettings({
    PORT,
    CLASSEUR_DATA_DIR,
    CLASSEUR_LOG_FORMAT,
    CLASSEUR_LOG_LEVEL,
  });
  return { ...settings, dataFolder: path.join(settings.dataFolder, "demo"), demo: true };
}

/** The process's variables, completed by a `.env` file in the current folder. */
export function loadEnvironment(): Environment {
  loadEnvFile(Object.keys(environmentSchema.shape));
  return process.env;
}

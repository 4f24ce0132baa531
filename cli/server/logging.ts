import { format } from "node:util";
import { pino } from "pino";
import { describeError, keepSecret, log, setLogSink, type LogLevel } from "@/lib/platform/base/log";
import { isConnectionLoss } from "@/lib/platform/base/outage";
import type { Settings } from "../settings/settings";

const LEVELS: Record<LogLevel, number> = { debug: 20, http: 25, info: 30, warn: 40, error: 50 };

interface Output {
  write(line: string): unknown;
}

/**
 * Formats a JSON entry as text. Lines after the first are indented and control characters are
 * replaced, so that logged text cannot forge an entry.
 */
function asText(line: string): string {
  const { time, level, msg, stack, ...fields } = JSON.parse(line) as Record<string, unknown>;
  const pairs = Object.entries(fields).map(([name, value]) => {
    const isBare = typeof value === "string" && /^[^\s"]+$/.test(value);
    return ` ${name}=${isBare ? value : JSON.stringify(value)}`;
  });
  const head = `${String(time)} ${String(level).toUpperCase().padEnd(5)} ${String(msg)}`;
  const entry = `${head}${pairs.join("")}${typeof stack === "string" ? `\n${stack}` : ""}`;
  return `${entry.replace(/[^\P{Cc}\n]/gu, " ").replace(/\n */g, "\n    ")}\n`;
}

/** Warnings and errors go to `err`, the rest to `out`. */
export function openLog(
  { logFormat, logLevel }: Pick<Settings, "logFormat" | "logLevel">,
  out: Output,
  err: Output,
): void {
  const loggerTo = (output: Output) =>
    pino<LogLevel, true>(
      {
        level: logLevel,
        customLevels: LEVELS,
        useOnlyCustomLevels: true,
        base: null,
        timestamp: pino.stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
      },
      { write: (line) => void output.write(logFormat === "json" ? line : asText(line)) },
    );
  const [usual, urgent] = [loggerTo(out), loggerTo(err)];
  setLogSink({
    accepts: (level) => LEVELS[level] >= LEVELS[logLevel],
    write: (level, message, fields) =>
      (LEVELS[level] >= LEVELS.warn ? urgent : usual)[level](fields, message),
  });
}

/**
 * Logs a `console` call, with each error reduced to a summary. Next.js and next-auth print whole
 * errors, which carry SQL queries and their parameters.
 */
export function logAsConsole(level: LogLevel, parts: unknown[]): void {
  const error = parts.find((part) => part instanceof Error);
  const words = parts.map((part) => (part instanceof Error ? describeError(part).summary : part));
  const message = format(...words).replace(/\u001b\[[\d;]*m/g, "");
  const { code, stack } = error ? describeError(error) : {};
  if (message.trim())
    log[isConnectionLoss(error) ? "debug" : level](message.trim(), { code, stack });
}

/**
 * Every form of the password in a database URL. The driver accepts it before the host or in the
 * query, escaped or not.
 */
function passwordsIn(address: string): (string | undefined)[] {
  const { password, searchParams } = new URL(address);
  const unescaped = new URLSearchParams(`p=${password.replace(/[+&]/g, encodeURIComponent)}`);
  return [password, unescaped.get("p") ?? undefined, searchParams.get("password") ?? undefined];
}

export function keepSecretsOf(settings: Settings): void {
  const { databaseUrl, discordWebhook, serverKey, sessionSecret, metricsKey } = settings;
  const webhookPath = discordWebhook && new URL(discordWebhook).pathname.slice(1);
  const passwords = databaseUrl ? [...passwordsIn(databaseUrl), process.env.PGPASSWORD] : [];
  for (const secret of [discordWebhook, webhookPath, serverKey, sessionSecret, metricsKey])
    keepSecret(secret);
  passwords.forEach(keepSecret);
}

export function startLogging(settings: Settings): void {
  keepSecretsOf(settings);
  // A log collector that goes away must not take the site with it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  openLog(settings, process.stdout, process.stderr);
  // In the text format, the console is captured later, so that a failed start prints plain
  // sentences.
  if (settings.logFormat === "json") captureConsole();
}

/** From here on, all that the process prints through `console` is a redacted log entry. */
export function captureConsole(): void {
  const methods = {
    error: "error",
    warn: "warn",
    info: "info",
    log: "info",
    debug: "debug",
  } as const;
  for (const [method, level] of Object.entries(methods))
    Object.assign(console, { [method]: (...parts: unknown[]) => logAsConsole(level, parts) });
}

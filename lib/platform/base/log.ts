import { causesOf } from "./causes";
import { errorCode } from "./operator-error";
import { isConnectionLoss } from "./outage";
import { redact } from "./redact";

export { keepSecret } from "./redact";

/** Each level also shows those before it. `http` is a line for every request. */
export const LOG_LEVELS = ["error", "warn", "info", "http", "debug"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

export type LogFields = Record<string, string | number | boolean | undefined>;

export interface LogSink {
  accepts(level: LogLevel): boolean;
  write(level: LogLevel, message: string, fields: LogFields): void;
}

/**
 * The default sink, for the bridge and one-off commands. The server's is in cli/server/logging.ts.
 */
const TERMINAL: LogSink = {
  accepts: (level) => level === "error" || level === "warn",
  write: (_, message, { stack }) =>
    console.error(`${new Date().toISOString()} ${message}${stack ? `\n${stack}` : ""}`),
};

// On the global object, because the CLI and Next.js are separate bundles in one process.
const shared = globalThis as { classeurLog?: LogSink };

export function setLogSink(sink: LogSink | undefined): void {
  shared.classeurLog = sink;
}

const writer =
  (level: LogLevel) =>
  (message: string, fields: LogFields = {}): void => {
    const sink = shared.classeurLog ?? TERMINAL;
    if (!sink.accepts(level)) return;
    const safe: LogFields = {};
    for (const [name, value] of Object.entries(fields))
      safe[name] = typeof value === "string" ? redact(value) : value;
    sink.write(level, redact(message), safe);
  };

export const log: Record<LogLevel, ReturnType<typeof writer>> = {
  error: writer("error"),
  warn: writer("warn"),
  info: writer("info"),
  http: writer("http"),
  debug: writer("debug"),
};

/**
 * Describes only the innermost cause, since Drizzle's wrapper quotes the query's parameters, which
 * may include hashes.
 */
export function describeError(error: unknown): { summary: string; code?: string; stack?: string } {
  const cause = causesOf(error).at(-1);
  if (!(cause instanceof Error)) return { summary: String(cause) };
  const trace = (cause.stack ?? "").replace(cause.message, "");
  const frames = trace.split("\n").filter((line) => /^\s+at /.test(line));
  return {
    summary: `${cause.name}: ${cause.message}`,
    code: errorCode(cause),
    stack: frames.join("\n") || undefined,
  };
}

/**
 * Logs an error. A lost database connection is logged only at debug level, since `Watch` reports
 * the outage once for all the work that it makes fail.
 */
export function logFailure(doing: string, error: unknown, fields: LogFields = {}): void {
  const { summary, ...details } = describeError(error);
  const level = isConnectionLoss(error) ? "debug" : "error";
  log[level](`Failed ${doing}: ${summary}`, { ...fields, ...details });
}

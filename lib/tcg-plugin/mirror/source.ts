import path from "node:path";
import { z } from "zod";
import type { Table } from "./mapping";

export const MAX_TABLES = 500;
export const TIMEOUT_MS = 60_000;
const MAX_CELL_LENGTH = 200;

const line = (max: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(max)
    .regex(/^\P{Cc}*$/u, "must be one line");

export const sourceSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("mysql"),
    host: line(253).regex(/^[\w.:-]+$/, "must be a host name or an IP address"),
    port: z.coerce.number().pipe(z.int().min(1).max(65_535)),
    database: line(64),
    user: line(128),
    password: z.string().max(256),
    /** `unverified` encrypts the connection, but accepts any certificate. */
    tls: z.enum(["off", "unverified", "verified"]),
  }),
  /** A SQLite file on the site's machine. */
  z.object({ kind: z.literal("file"), path: line(1000).transform((given) => path.resolve(given)) }),
  /** A SQLite file that a game server's bridge sends. */
  z.object({ kind: z.literal("bridge"), server: z.coerce.number().pipe(z.int32().min(1)) }),
]);

export type Source = z.output<typeof sourceSchema>;
export type MysqlSource = Extract<Source, { kind: "mysql" }>;

/** All that a browser may know of a source. */
export type ShownSource = Exclude<Source, MysqlSource> | Omit<MysqlSource, "password">;

export function withoutPassword(source: Source): ShownSource {
  if (source.kind !== "mysql") return source;
  const { kind, host, port, database, user, tls } = source;
  return { kind, host, port, database, user, tls };
}

/** A consistent snapshot of the plugin's database. It cannot write, or run arbitrary queries. */
export interface Reader {
  /** Views are left out. On MySQL, so are columns whose type is long text, JSON or a blob. */
  tables: Table[];
  /** By table, the columns that were left out for their type. */
  longColumns?: ReadonlyMap<string, string[]>;
  rows(table: string, columns: readonly string[], limit: number): Promise<unknown[][]>;
  close(): void;
}

/**
 * Truncates a long cell, so that a column chosen by mistake cannot fill the memory. No real id,
 * name or count is that long.
 */
export function clip(cell: unknown): unknown {
  if (cell instanceof Uint8Array) return Buffer.from(cell.subarray(0, MAX_CELL_LENGTH));
  if (typeof cell !== "string" || cell.length <= MAX_CELL_LENGTH) return cell;
  // Copied through a buffer, since a slice would keep the whole original string in memory.
  return Buffer.from(cell.slice(0, MAX_CELL_LENGTH)).toString();
}

/**
 * MySQL and SQLite both read backticks as quoting a name. Double quotes are avoided because SQLite
 * reads them as a string when no such column exists.
 */
const quoted = (name: string) => `\`${name.replaceAll("`", "``")}\``;

export const selectOf = (table: string, columns: readonly string[], limit: number): string =>
  `select ${columns.map(quoted).join(", ")} from ${quoted(table)} limit ${Math.trunc(limit)}`;

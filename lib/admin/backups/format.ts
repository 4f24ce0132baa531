import { z } from "zod";

// docs/reference/backups.md describes this format. Every later release must be able to read it.

export const FORMAT = 1;
export const SIGNATURE = "classeur-backup ";

export const MAX_LINE_BYTES = 2 ** 20;
/**
 * A block is usually about a megabyte. The limit is far higher because a block holds at least one
 * whole row, and a row may be large, such as an imported file.
 */
export const MAX_BLOCK_BYTES = 2 ** 30;

const name = z.string().min(1).max(63);

export const headerLine = z.object({
  createdAt: z.iso.datetime(),
  /** The version of Classeur that wrote the backup. */
  program: z.string().regex(/^[\w.+-]{1,64}$/),
  /** How many migrations had been applied to the database. */
  migrations: z.int().min(1),
  demo: z.boolean(),
  /**
   * Whether the site was running during the backup, as far as the writer could tell. If so, the
   * deliveries that are open in the backup may have been carried out since.
   */
  running: z.boolean(),
  tables: z.array(z.object({ name, columns: z.array(name).min(1) })),
  /** Each sequence's last value; null if it was never used. */
  sequences: z.record(
    name,
    z
      .string()
      .regex(/^-?\d{1,19}$/)
      .nullable(),
  ),
});

export const blockLine = z.object({
  table: name,
  rows: z.int().min(1),
  bytes: z.int().min(1).max(MAX_BLOCK_BYTES),
});

export const endLine = z.object({ sha256: z.string() });

export type Header = z.output<typeof headerLine>;

export interface Block {
  table: string;
  rows: number;
  /** The rows in COPY's text format. */
  data: Buffer<ArrayBuffer>;
}

export const NEWLINE = 10;

/** COPY escapes line breaks inside values, so every newline in the data ends a row. */
export function countRows(data: Buffer): number {
  let rows = 0;
  for (let at = data.indexOf(NEWLINE); at >= 0; at = data.indexOf(NEWLINE, at + 1)) rows++;
  return rows;
}

import { z } from "zod";

/** Small enough to fit in a body of 20 MB once encoded in base64. */
export const MAX_COPY_BYTES = 14 * 1024 * 1024;

export const COPY_FAULTS = [
  "source_not_found",
  "source_unreadable",
  "source_busy",
  "source_too_large",
] as const;

export type CopyFault = (typeof COPY_FAULTS)[number];

export const copyRequest = z.object({
  request: z.int().nullable().describe("Null while the site wants no copy."),
});

export const databaseCopy = z.object({
  request: z.int().min(1).max(2_000_000_000).describe("As read before the copy was begun."),
  content: z
    .base64()
    .max(Math.ceil(MAX_COPY_BYTES / 3) * 4)
    .optional()
    .describe("The SQLite file, with its write-ahead log merged in, then gzipped."),
  fault: z.enum(COPY_FAULTS).optional().describe("Why there is no content."),
});

export const copyAnswer = z.object({});

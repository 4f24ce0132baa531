import { pgTable, text } from "drizzle-orm/pg-core";
import { bytes, instant } from "@/lib/platform/db/columns";

/** The original bytes of imported files that were not plain UTF-8, by the SHA-256 of their text. */
export const importedFiles = pgTable("imported_files", {
  digest: text().primaryKey(),
  original: bytes().notNull(),
  importedAt: instant("imported_at").notNull(),
});

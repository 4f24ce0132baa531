import { pgTable, text } from "drizzle-orm/pg-core";
import { bytes, instant } from "@/lib/platform/db/columns";

/** Imported files that were not plain UTF-8, by the digest of their text. */
export const importedFiles = pgTable("imported_files", {
  digest: text().primaryKey(),
  original: bytes().notNull(),
  importedAt: instant("imported_at").notNull(),
});

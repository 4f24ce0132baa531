import { boolean, pgTable, text } from "drizzle-orm/pg-core";
import { bytes, instant } from "@/lib/platform/db/columns";

/** Uploaded pictures, named by their pixels. */
export const artImages = pgTable("art_images", {
  hash: text().primaryKey(),
  png: bytes().notNull(),
  uploadedAt: instant("uploaded_at").notNull(),
  /** Found in a published version, which a rollback may bring back: kept for good. */
  published: boolean().notNull().default(false),
});

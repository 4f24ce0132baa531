import { boolean, pgTable, text } from "drizzle-orm/pg-core";
import { bytes, instant } from "@/lib/platform/db/columns";

/** Uploaded pictures, keyed by a hash of their pixels. */
export const artImages = pgTable("art_images", {
  hash: text().primaryKey(),
  png: bytes().notNull(),
  uploadedAt: instant("uploaded_at").notNull(),
  /**
   * Set once a published version is found to name the picture. The picture is then kept for good,
   * since a rollback may need it.
   */
  published: boolean().notNull().default(false),
});

import { sql } from "drizzle-orm";
import { integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { HeldDeals } from "@/lib/content/catalog/catalog";
import { instant } from "@/lib/platform/db/columns";
import type { FileKey } from "./file-names";
import type { ConfigTexts } from "./load-config";
import type { MilestoneMove, Rename } from "./renames";
import type { DraftEnding } from "./saved-draft";

/** The published versions of the config. Rows are never changed, and the highest id is live. */
export const configVersions = pgTable("config_versions", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  files: jsonb().$type<ConfigTexts>().notNull(),
  /** The ids that were renamed between the previous version and this one. */
  renames: jsonb().$type<Rename[]>().notNull().default([]),
  milestoneMoves: jsonb("milestone_moves").$type<MilestoneMove[]>().notNull().default([]),
  heldDeals: jsonb("held_deals").$type<HeldDeals>().notNull().default({}),
  author: text().notNull(),
  note: text().notNull(),
  createdAt: instant("created_at").notNull(),
});

export const hasRenames = sql`${configVersions.renames} <> '[]'`;

export const movesMilestones = sql`${configVersions.milestoneMoves} <> '[]'`;

/** Each admin's unpublished changes. A row outlives its draft, to keep its revision and its ending. */
export const configDrafts = pgTable("config_drafts", {
  author: text().primaryKey(),
  revision: text().notNull(),
  /** As `storeDraft` gives it, but with placeholders for the passwords of config.yml. */
  text: text(),
  /** Those passwords, sealed. */
  secrets: text(),
  /** The files that it changes, so that a list of drafts need not read them. */
  files: jsonb().$type<FileKey[]>().notNull(),
  ending: jsonb().$type<DraftEnding>(),
  savedAt: instant("saved_at").notNull(),
});

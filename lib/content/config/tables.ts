import { sql } from "drizzle-orm";
import { integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { HeldDeals } from "@/lib/content/catalog/catalog";
import { instant } from "@/lib/platform/db/columns";
import type { ConfigTexts } from "./load-config";
import type { MilestoneMove, Rename } from "./renames";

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

import { sql } from "drizzle-orm";
import { integer, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import type { HeldDeals } from "@/lib/content/catalog/catalog";
import { instant } from "@/lib/platform/db/columns";
import type { ConfigTexts } from "./load-config";
import type { MilestoneMove, Rename } from "./renames";

/** Rows are never changed; the highest id is live. */
export const configVersions = pgTable("config_versions", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  files: jsonb().$type<ConfigTexts>().notNull(),
  /** From the ids of the version before. */
  renames: jsonb().$type<Rename[]>().notNull().default([]),
  milestoneMoves: jsonb("milestone_moves").$type<MilestoneMove[]>().notNull().default([]),
  heldDeals: jsonb("held_deals").$type<HeldDeals>().notNull().default({}),
  author: text().notNull(),
  note: text().notNull(),
  createdAt: instant("created_at").notNull(),
});

export const hasRenames = sql`${configVersions.renames} <> '[]'`;

export const movesMilestones = sql`${configVersions.milestoneMoves} <> '[]'`;

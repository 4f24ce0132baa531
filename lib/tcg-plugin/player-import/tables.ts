import { boolean, jsonb, pgTable, text } from "drizzle-orm/pg-core";
import { playerColumn } from "@/lib/core/players/tables";
import { instant } from "@/lib/platform/db/columns";
import type { Destination, Totals } from "./report";

/** The highest totals imported for each player, so that a later import adds only the increase. */
export const importedPlayers = pgTable("imported_players", {
  player: playerColumn("player").primaryKey(),
  /**
   * Keyed by asset id, which survives a rename, or by counter name. A card with an amount of 0 was
   * discovered, but no copy was imported.
   */
  amounts: jsonb().$type<Record<string, number>>().notNull(),
});

/** One row at most. */
export const itemMarks = pgTable("item_marks", {
  only: boolean("is_only").primaryKey().default(true),
  cardKey: text("card_key").notNull(),
  holoKey: text("holo_key").notNull(),
});

/** One row at most. */
export const cutOvers = pgTable("cut_overs", {
  only: boolean("is_only").primaryKey().default(true),
  actor: text().notNull(),
  copies: text().$type<Destination>().notNull(),
  totals: jsonb().$type<Totals>().notNull(),
  createdAt: instant("created_at").notNull(),
});

import { integer, json, pgTable } from "drizzle-orm/pg-core";
import { instant, playerColumn } from "@/module-kit/site";
import { islands } from "../tables";
import type { Tally } from "./tally";

/** Members can break each other's blocks, so what they have placed is counted for the island. */
export const islandTallies = pgTable("skyblock_island_tallies", {
  islandId: integer("island_id")
    .primaryKey()
    .references(() => islands.id, { onDelete: "cascade" }),
  tally: json().$type<Tally>().notNull(),
});

export const playerTallies = pgTable("skyblock_player_tallies", {
  player: playerColumn("player").primaryKey(),
  /** The time of their latest reading. */
  readAt: instant("read_at").notNull(),
  /** It is used only while they have no island. */
  tally: json().$type<Tally>().notNull(),
});

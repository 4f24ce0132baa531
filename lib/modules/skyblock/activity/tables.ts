import { integer, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant, playerColumn } from "@/module-kit/site";
import type { Capability } from "../protocol";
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

/** When a plugin answered for `quests` or `bonus`. Work is counted by whoever answered at its time. */
export const takeovers = pgTable(
  "skyblock_takeovers",
  {
    capability: text().$type<Capability>().notNull(),
    startsAt: instant("starts_at").notNull(),
    endsAt: instant("ends_at").notNull(),
  },
  ({ capability, startsAt }) => [primaryKey({ columns: [capability, startsAt] })],
);

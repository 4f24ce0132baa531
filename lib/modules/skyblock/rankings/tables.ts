import { boolean, doublePrecision, integer, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant, wholeNumber } from "@/module-kit/site";
import type { Faction } from "../world/factions";

type Counted = Record<"levels" | "production" | "members", number>;

/** One row, which says when the rankings were last counted and holds the factions' figures. */
export const rankingCount = pgTable("skyblock_ranking_count", {
  only: boolean("is_only").primaryKey().default(true),
  countedAt: instant("counted_at").notNull(),
  factions: json().$type<Partial<Record<Faction, Counted>>>().notNull().default({}),
});

/**
 * Each player's figures at that count. Names and privacy are read with them, and never copied. A
 * foreign key would make a count wait for any player who is locked, so there is none.
 */
export const rankedPlayers = pgTable("skyblock_ranked_players", {
  player: uuid().primaryKey(),
  faction: text().$type<Faction>().notNull(),
  /** Those of their island, or 0 without one. The points order the players who share a place. */
  level: integer().notNull(),
  points: doublePrecision().notNull(),
  /** In cents. */
  coins: wholeNumber("coins").notNull(),
  quests: integer().notNull(),
});

import { sql } from "drizzle-orm";
import { index, integer, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant, playerColumn, wholeNumber } from "@/module-kit/site";
import type { Faction } from "../world/factions";

/** What each player has produced in each season, for the faction that they were in at the time. */
export const production = pgTable(
  "skyblock_production",
  {
    player: playerColumn("player"),
    season: integer().notNull(),
    faction: text().$type<Faction>().notNull(),
    item: text().notNull(),
    produced: wholeNumber("produced").notNull(),
    /** The items that the bonus added, whether or not they have been paid yet. */
    bonus: wholeNumber("bonus").notNull(),
  },
  ({ player, season, faction, item }) => [primaryKey({ columns: [season, player, faction, item] })],
);

/** Change a row only with its player locked. */
export const bonusAccounts = pgTable(
  "skyblock_bonus_accounts",
  {
    player: playerColumn("player").primaryKey(),
    /** The latest minute in which the player earned a bonus, and how many items that was. */
    minute: instant("minute").notNull(),
    inMinute: integer("in_minute").notNull(),
    /** The items that have not yet gone to the claim box, and when the first was earned. */
    owed: json().$type<Record<string, number>>().notNull(),
    owedSince: instant("owed_since"),
  },
  ({ owedSince }) => [
    index("skyblock_bonus_owed")
      .on(owedSince)
      .where(sql`${owedSince} is not null`),
  ],
);

export type BonusAccount = typeof bonusAccounts.$inferSelect;

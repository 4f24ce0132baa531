import { sql } from "drizzle-orm";
import { index, integer, json, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { instant, playerColumn, serialId } from "@/module-kit/site";
import type { QuestType } from "../world/work";

/** A pack is kept as the id of its asset, which stays the same when the pack is renamed. */
export type StoredPrize = ({ item: string } | { packAsset: number }) & {
  count: number;
  chance: number;
  /** It is rolled when the quest is stored, and kept secret until the claim. */
  isWon: boolean;
};

/** A quest as it was dealt. Its progress is in the core's table, with that of the objectives. */
export const quests = pgTable(
  "skyblock_quests",
  {
    id: serialId(),
    player: playerColumn("player"),
    /** The server's day, as YYYY-MM-DD. */
    day: text().notNull(),
    /** Its number among the player's quests of that day, from 1. */
    slot: integer().notNull(),
    type: text().$type<QuestType>().notNull(),
    target: text(),
    amount: integer().notNull(),
    credits: integer().notNull(),
    prizes: json().$type<StoredPrize[]>().notNull(),
    finishedAt: instant("finished_at"),
    claimedAt: instant("claimed_at"),
  },
  ({ player, day, slot, finishedAt, claimedAt }) => [
    unique("skyblock_quests_of_day").on(day, player, slot),
    index("skyblock_quests_waiting")
      .on(player)
      .where(sql`${finishedAt} is not null and ${claimedAt} is null`),
  ],
);

export const IS_WAITING = sql`(${quests.finishedAt} is not null and ${quests.claimedAt} is null)`;

/** What each day's quests ask for. The game goes on counting it even if the settings drop it. */
export const questTargets = pgTable(
  "skyblock_quest_targets",
  {
    day: text().notNull(),
    type: text().$type<QuestType>().notNull(),
    target: text().notNull(),
  },
  ({ day, type, target }) => [primaryKey({ columns: [day, type, target] })],
);

/** How many quests each player has ever finished. Old quests are deleted, and this is not. */
export const questCounts = pgTable("skyblock_quest_counts", {
  player: playerColumn("player").primaryKey(),
  done: integer().notNull(),
});

export type StoredQuest = typeof quests.$inferSelect;

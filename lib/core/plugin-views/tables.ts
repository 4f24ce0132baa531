import { sql } from "drizzle-orm";
import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { RewardKind } from "@/lib/contracts/protocol/progression";
import { assetColumn } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, wholeNumber } from "@/lib/platform/db/columns";

// These tables hold the data last read from a mirrored plugin. It is only displayed. None of it is
// in the ledger, so it cannot be spent.

export const mirroredPlayers = pgTable("mirrored_players", {
  player: playerColumn("player").primaryKey(),
  /** A hash of the player's rows in the other tables, so that a refresh skips unchanged players. */
  digest: text().notNull(),
});

export const mirroredCards = pgTable(
  "mirrored_cards",
  {
    player: playerColumn("player"),
    assetId: assetColumn(),
    copies: wholeNumber("copies").notNull(),
    /** When the mirror first saw the player with this card. */
    discoveredAt: instant("discovered_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.assetId] })],
);

export const mirroredCounters = pgTable(
  "mirrored_counters",
  {
    player: playerColumn("player"),
    name: text().notNull(),
    value: wholeNumber("value").notNull(),
    changedAt: instant("changed_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.name] })],
);

export const mirroredRewards = pgTable(
  "mirrored_rewards",
  {
    player: playerColumn("player"),
    kind: text().$type<RewardKind>().notNull(),
    subject: text().notNull(),
    level: text().notNull(),
    /** Null if the plugin does not record the date. */
    earnedAt: instant("earned_at"),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.kind, table.subject, table.level] }),
    index("mirrored_rewards_completions")
      .on(table.subject, table.earnedAt)
      .where(sql`${table.kind} = 'collection'`),
  ],
);

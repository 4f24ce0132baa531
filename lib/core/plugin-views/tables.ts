import { sql } from "drizzle-orm";
import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { RewardKind } from "@/lib/contracts/protocol/progression";
import { assetColumn } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, wholeNumber } from "@/lib/platform/db/columns";

// What a mirrored plugin last said. It is shown and never spent: none of it is in the ledger.

export const mirroredPlayers = pgTable("mirrored_players", {
  player: playerColumn("player").primaryKey(),
  /** Of this player's rows in the other tables, so that a refresh writes only what changed. */
  digest: text().notNull(),
});

export const mirroredCards = pgTable(
  "mirrored_cards",
  {
    player: playerColumn("player"),
    assetId: assetColumn(),
    copies: wholeNumber("copies").notNull(),
    /** When the mirror first saw it. */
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
    /** Null if the plugin does not say. */
    earnedAt: instant("earned_at"),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.kind, table.subject, table.level] }),
    index("mirrored_rewards_completions")
      .on(table.subject, table.earnedAt)
      .where(sql`${table.kind} = 'collection'`),
  ],
);

import { sql } from "drizzle-orm";
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
} from "drizzle-orm/pg-core";
import type { RewardKind } from "@/lib/contracts/protocol/progression";
import { playerColumn } from "@/lib/core/players/tables";
import type { Stack } from "@/lib/platform/base/asset";
import { instant, serialId } from "@/lib/platform/db/columns";

/** What each player has earned. The unique key ensures that a reward is given only once. */
export const rewards = pgTable(
  "rewards",
  {
    id: serialId(),
    player: playerColumn("player"),
    kind: text().$type<RewardKind>().notNull(),
    /** The collection, title or objective; empty for the whole binder. */
    subject: text().notNull(),
    /** A milestone's percentage or an objective's period; else empty. */
    level: text().notNull(),
    // The reward's message and gifts as they were when it was earned.
    message: jsonb().$type<string[]>().notNull(),
    gifts: jsonb().$type<Stack[]>().notNull(),
    inGame: boolean("in_game").notNull(),
    seen: boolean().notNull().default(false),
    earnedAt: instant("earned_at").notNull(),
  },
  (table) => [
    unique("rewards_once").on(table.player, table.kind, table.subject, table.level),
    index("rewards_unseen")
      .on(table.player)
      .where(sql`not ${table.seen}`),
    index("rewards_completions")
      .on(table.subject, table.id)
      .where(sql`${table.kind} = 'collection'`),
  ],
);

export const objectiveProgress = pgTable(
  "objective_progress",
  {
    player: playerColumn("player"),
    /** The local day on which the period began. */
    period: text().notNull(),
    objective: text().notNull(),
    progress: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.period, table.objective] })],
);

/** Running totals of the ledger, so that a profile never has to read a player's whole history. */
export const counters = pgTable(
  "counters",
  {
    player: playerColumn("player"),
    name: text().notNull(),
    value: doublePrecision().notNull(),
    changedAt: instant("changed_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.name] })],
);

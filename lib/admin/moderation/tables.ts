import { sql } from "drizzle-orm";
import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { gameServers } from "@/lib/core/auth/tables";
import { operations } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";

const operationColumn = (name: string) => wholeNumber(name).references(() => operations.id);

/** What staff write to each other about a player. No page or route shows it to anyone else. */
export const staffNotes = pgTable(
  "staff_notes",
  {
    id: serialId(),
    player: playerColumn("player"),
    author: text().notNull(),
    text: text().notNull(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [index("staff_notes_by_player").on(table.player, table.id)],
);

/** The primary key ensures that an operation is reversed only once. */
export const reversals = pgTable("reversals", {
  operationId: operationColumn("operation_id").primaryKey(),
  reversalId: operationColumn("reversal_id").notNull(),
});

/** Trades made in the game, as read from a plugin's log. No other table refers to them. */
export const reportedTrades = pgTable(
  "reported_trades",
  {
    id: serialId(),
    reportId: text("report_id").notNull().unique(),
    serverId: integer("server_id")
      .notNull()
      .references(() => gameServers.id),
    at: instant("at").notNull(),
    player: text().notNull(),
    gave: text().notNull(),
    other: text().notNull(),
    got: text().notNull(),
  },
  ({ at, id, player, other }) => [
    index("reported_trades_by_time").on(at, id),
    index("reported_trades_by_player").on(sql`lower(${player})`),
    index("reported_trades_by_other").on(sql`lower(${other})`),
  ],
);

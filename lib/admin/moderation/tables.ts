import { sql } from "drizzle-orm";
import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { gameServers } from "@/lib/core/auth/tables";
import { operations } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";

export type StaffAction =
  | "takedown"
  | "auction_takedown"
  | "freeze"
  | "unfreeze"
  | "grant"
  | "reversal"
  | "test_drop"
  | `delivery_${"delivered" | "retry" | "cancel"}`
  | `deposit_${"credit" | "dismiss"}`;

const operationColumn = (name: string) => wholeNumber(name).references(() => operations.id);

export const auditLog = pgTable(
  "audit_log",
  {
    id: serialId(),
    actor: text().notNull(),
    action: text().$type<StaffAction>().notNull(),
    reason: text().notNull(),
    player: playerColumn("player"),
    operationId: operationColumn("operation_id"),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    index("audit_log_by_player").on(table.player, table.id),
    index("audit_log_by_operation").on(table.operationId),
  ],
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

import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import type { TradeState } from "@/lib/contracts/protocol/trades";
import { assetColumn } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";

export const isUnderWay = sql`state in ('requested', 'open')`;

export const trades = pgTable(
  "trades",
  {
    id: serialId(),
    initiator: playerColumn("initiator"),
    partner: playerColumn("partner"),
    state: text().$type<TradeState>().notNull(),
    /** Goes up with every change, so that a confirmation is for what the player saw. */
    revision: integer().notNull().default(1),
    initiatorConfirmed: boolean("initiator_confirmed").notNull().default(false),
    partnerConfirmed: boolean("partner_confirmed").notNull().default(false),
    swapAt: instant("swap_at"),
    swapFailed: boolean("swap_failed").notNull().default(false),
    /**
     * When a column was last edited in a way that the other player must review. It starts the lock.
     */
    changedAt: instant("changed_at"),
    expiresAt: instant("expires_at").notNull(),
    /** The market's tax when a sum was first put in the trade. It is null until then. */
    taxPercent: doublePrecision("tax_percent"),
  },
  (table) => [
    uniqueIndex("trades_one_per_pair")
      .on(sql`least(initiator, partner)`, sql`greatest(initiator, partner)`)
      .where(isUnderWay),
    index("trades_by_initiator").on(table.initiator, table.id),
    index("trades_by_partner").on(table.partner, table.id),
    index("trades_by_deadline")
      .on(sql`least(swap_at, expires_at)`)
      .where(isUnderWay),
    check("trades_two_players", sql`${table.initiator} <> ${table.partner}`),
  ],
);

/** The items and the sums on offer. They stay in their owner's vault until the swap. */
export const tradeItems = pgTable(
  "trade_items",
  {
    tradeId: wholeNumber("trade_id")
      .notNull()
      .references(() => trades.id),
    player: playerColumn("player"),
    assetId: assetColumn(),
    amount: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tradeId, table.player, table.assetId] })],
);

/** What the other player has changed in a column, and `reviewer` has not confirmed yet. */
export const tradeChanges = pgTable(
  "trade_changes",
  {
    tradeId: wholeNumber("trade_id")
      .notNull()
      .references(() => trades.id),
    reviewer: playerColumn("reviewer"),
    /** Whose column it is. */
    owner: playerColumn("owner"),
    assetId: assetColumn(),
    /** The amount that the reviewer may still believe to be there. */
    before: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tradeId, table.reviewer, table.owner, table.assetId] })],
);

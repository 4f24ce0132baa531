import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { DeliveryReason, DeliveryState } from "@/lib/contracts/protocol/deliveries";
import { gameServers } from "@/lib/core/auth/tables";
import { assetColumn, assets, operations } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, wholeNumber } from "@/lib/platform/db/columns";
import type { QueuedKind } from "./kinds";

/** The items that went into the game. No more can be deposited under an id than left under it. */
export const withdrawals = pgTable(
  "withdrawals",
  {
    id: uuid().primaryKey(),
    player: playerColumn("player"),
    assetId: assetColumn(),
    amount: integer().notNull(),
    returned: integer().notNull().default(0),
    /**
     * True if this row stands for all the copies of a card that imports left in the game. `player`
     * is then only one of their owners.
     */
    imported: boolean().notNull().default(false),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    index("withdrawals_still_out")
      .on(table.assetId, table.createdAt)
      .where(sql`${table.returned} < ${table.amount}`),
    uniqueIndex("withdrawals_imported")
      .on(table.assetId)
      .where(sql`${table.imported}`),
    check("withdrawals_no_excess", sql`${table.returned} between 0 and ${table.amount}`),
  ],
);

/** The part of a deposit that was not credited. It waits here for staff to decide it. */
export const heldDeposits = pgTable(
  "held_deposits",
  {
    operationId: wholeNumber("operation_id")
      .primaryKey()
      .references(() => operations.id),
    assetId: assetColumn(),
    amount: integer().notNull(),
    reason: text().$type<"excess" | "uncertain">().notNull().default("excess"),
    decision: text().$type<"credit" | "dismiss">(),
  },
  (table) => [
    index("held_deposits_unsettled")
      .on(table.operationId)
      .where(sql`${table.decision} is null`),
  ],
);

/**
 * The items, commands and messages to deliver in the game. An item stays in escrow until its
 * delivery is first marked done. A withdrawal with the same id then records it.
 */
export const deliveries = pgTable(
  "deliveries",
  {
    id: uuid().primaryKey().defaultRandom(),
    position: wholeNumber("position").generatedByDefaultAsIdentity(),
    player: playerColumn("player"),
    kind: text().$type<QueuedKind>().notNull(),
    /** The command or message, with `%player%` and `%uuid%` not yet filled in. */
    text: text().notNull(),
    assetId: integer("asset_id").references(() => assets.id),
    amount: integer(),
    state: text().$type<DeliveryState>().notNull().default("pending"),
    reason: text().$type<DeliveryReason>(),
    /** What the game answered. */
    detail: text(),
    /** A new id for each attempt, so that a late outcome of one attempt cannot close the next. */
    claim: uuid(),
    serverId: integer("server_id").references(() => gameServers.id),
    claimant: text(),
    /**
     * A rising number that the server also keeps in the world's save. If the world comes back with
     * a lower one, it was rolled back to before this delivery.
     */
    mark: integer(),
    /**
     * True once a module's item has left escrow. No withdrawal records that, since a module's item
     * carries no id in the game.
     */
    hasLeft: boolean("has_left").notNull().default(false),
    retryAt: instant("retry_at"),
    createdAt: instant("created_at").notNull(),
    updatedAt: instant("updated_at").notNull().defaultNow(),
  },
  (table) => [
    index("deliveries_by_player").on(table.player, table.state, table.position),
    index("deliveries_open")
      .on(table.state, table.serverId)
      .where(sql`${table.state} not in ('done', 'cancelled')`),
    index("deliveries_by_mark")
      .on(table.serverId, table.mark)
      .where(sql`${table.mark} is not null`),
    uniqueIndex("deliveries_by_claim").on(table.claim),
    check(
      "deliveries_item",
      sql`(${table.kind} in ('item', 'module_item')) = (${table.assetId} is not null and ${table.amount} > 0)`,
    ),
  ],
);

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
import type {
  DeliveryKind,
  DeliveryReason,
  DeliveryState,
} from "@/lib/contracts/protocol/deliveries";
import { gameServers } from "@/lib/core/auth/tables";
import { assetColumn, assets, operations } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, wholeNumber } from "@/lib/platform/db/columns";

/** What went out into the game. No more can come back under an id than left under it. */
export const withdrawals = pgTable(
  "withdrawals",
  {
    id: uuid().primaryKey(),
    player: playerColumn("player"),
    assetId: assetColumn(),
    amount: integer().notNull(),
    returned: integer().notNull().default(0),
    /** Of every copy of a card that imports left in the game. `player` is then only one of their owners. */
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

/** The part of a deposit that was not credited, until staff decide. */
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
 * What is given, run or said in the game. An item stays in escrow until it is first done, when a
 * withdrawal of the same id records it.
 */
export const deliveries = pgTable(
  "deliveries",
  {
    id: uuid().primaryKey().defaultRandom(),
    position: wholeNumber("position").generatedByDefaultAsIdentity(),
    player: playerColumn("player"),
    kind: text().$type<DeliveryKind>().notNull(),
    /** With `%player%` and `%uuid%` still in it. */
    text: text().notNull(),
    assetId: integer("asset_id").references(() => assets.id),
    amount: integer(),
    state: text().$type<DeliveryState>().notNull().default("pending"),
    reason: text().$type<DeliveryReason>(),
    /** What the game answered. */
    detail: text(),
    /** New at each attempt, so that a late outcome cannot close a later one. */
    claim: uuid(),
    serverId: integer("server_id").references(() => gameServers.id),
    claimant: text(),
    /** Where it stands in that world's history, while a rollback could still undo it. */
    mark: integer(),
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
      sql`(${table.kind} = 'item') = (${table.assetId} is not null and ${table.amount} > 0)`,
    ),
  ],
);

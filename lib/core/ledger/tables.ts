import { sql, type SQL } from "drizzle-orm";
import {
  bigint,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import { playerColumn, players } from "@/lib/core/players/tables";
import type { Asset } from "@/lib/platform/base/asset";
import { instant, serialId } from "@/lib/platform/db/columns";
import { jsonParam } from "@/lib/platform/db/raw";
import type { Custody, Entry, Operation } from "./rules";

/**
 * True for the rows of `assets` that are cards, packs or boosters. A module may add any number of
 * rows, so a query that goes through every item uses this test, which has an index.
 */
export const IS_CATALOG_ITEM = sql`split_part(name, ':', 1) in ('card', 'holo', 'pack', 'booster')`;

/**
 * History refers to an asset by `id`. `name` is what the config calls it, so a rename changes only
 * this column.
 */
export const assets = pgTable(
  "assets",
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    name: text().$type<Asset>().notNull().unique(),
  },
  (table) => [index("assets_of_catalog").on(table.id).where(IS_CATALOG_ITEM)],
);

export const assetColumn = (name = "asset_id") =>
  integer(name)
    .notNull()
    .references(() => assets.id);

/** The id of a named asset, for use in a query. */
export const assetIdOf = (asset: Asset | SQL) =>
  sql<number>`(select id from assets where name = ${asset})`;

export const assetIdsOf = (names: readonly Asset[]) =>
  sql`(select id from assets where name in (select jsonb_array_elements_text(${jsonParam(names)})))`;

export const operations = pgTable(
  "ledger_operations",
  {
    id: serialId(),
    kind: text().$type<OperationKind>().notNull(),
    actor: text().notNull(),
    player: playerColumn("player"),
    counterparty: uuid().references(() => players.uuid),
    detail: jsonb().$type<NonNullable<Operation["detail"]>>().notNull(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    index("ledger_operations_by_player").on(table.player, table.kind, table.createdAt),
    index("ledger_operations_by_counterparty")
      .on(table.counterparty)
      .where(sql`${table.counterparty} is not null`),
    index("ledger_operations_by_kind").on(table.kind, table.id),
    index("ledger_operations_by_time").on(table.createdAt),
  ],
);

export const entries = pgTable(
  "ledger_entries",
  {
    operationId: bigint("operation_id", { mode: "number" })
      .notNull()
      .references(() => operations.id),
    line: integer().notNull(),
    place: text().$type<Entry["place"]>().notNull(),
    player: uuid().references(() => players.uuid),
    assetId: assetColumn(),
    amount: bigint({ mode: "number" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.operationId, table.line] }),
    index("ledger_entries_by_asset").on(table.assetId, table.operationId),
    check(
      "ledger_entries_custody",
      sql`(${table.player} is not null) = (${table.place} in ('vault', 'escrow', 'game'))`,
    ),
  ],
);

/** Keeps every balance exact as a JavaScript number. */
export const MAX_BALANCE = 1e15;

export const balances = pgTable(
  "balances",
  {
    player: playerColumn("player"),
    place: text().$type<Custody>().notNull(),
    assetId: assetColumn(),
    amount: bigint({ mode: "number" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.place, table.assetId] }),
    index("balances_spares")
      .on(table.assetId)
      .where(sql`${table.place} = 'vault' and ${table.amount} > 1`),
    // A `game` balance may be negative, since a player may deposit what another player withdrew.
    check("balances_not_negative", sql`${table.amount} >= 0 or ${table.place} = 'game'`),
    check("balances_not_huge", sql`${table.amount} <= ${sql.raw(String(MAX_BALANCE))}`),
  ],
);

import { sql } from "drizzle-orm";
import { boolean, index, integer, json, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { assets, bytes, gameServers, instant, playerColumn } from "@/module-kit/site";
import { DEFAULT_GROUP } from "./limits";
import type { SaleResult, StatusReport } from "./protocol";
import type { StackLook } from "./stack/look";

const serverColumn = () => integer("server_id").references(() => gameServers.id);

/** What each asset is. Rows are never deleted, since the ledger's history names them. */
export const goodsItems = pgTable("goods_items", {
  assetId: integer("asset_id")
    .primaryKey()
    .references(() => assets.id),
  group: text("server_group").notNull(),
  /** The whole hash of the item's id and components. An asset's name has room for only a part. */
  identity: text().notNull(),
  /** The first stack that was deposited. Its count means nothing. */
  nbt: bytes().notNull(),
  /** The lowest data version at which it was deposited. Null while it has only been ordered. */
  dataVersion: integer("data_version"),
  /** The highest. A server of at least this version gets the bytes with no upgrade in between. */
  newestVersion: integer("newest_version"),
  /** The most copies that fit in one slot. For an unknown item, it is the largest count seen. */
  maxStack: integer("max_stack").notNull(),
  /** Without the prefix "minecraft:". */
  material: text().notNull(),
  /** Its own material and all those inside it, so that a new ban needs no bytes to be read. */
  materials: json().$type<string[]>().notNull(),
  category: text().notNull(),
  searchText: text("search_text").notNull(),
  enchantments: jsonb().$type<Record<string, number>>().notNull(),
  look: json().$type<StackLook>().notNull(),
});

/** A server has a row once it has spoken of goods, or once an admin has set its group. */
export const goodsServers = pgTable("goods_servers", {
  serverId: serverColumn().primaryKey(),
  group: text("server_group").notNull().default(DEFAULT_GROUP),
  /** False while the row only holds the group that an admin has set. */
  isHeardFrom: boolean("is_heard_from").notNull().default(false),
  /** Null for a plugin that uses the routes without reporting a state. */
  state: text().$type<StatusReport["state"]>(),
  detail: text(),
  dataVersion: integer("data_version"),
});

/**
 * `uncertain` was never credited, and ends as `credited` or `dismissed`. `doubted` was credited
 * before a rollback, and ends as `credited` again or as `taken_back`.
 */
export type DepositState = "credited" | "uncertain" | "dismissed" | "doubted" | "taken_back";

/** Every deposit. Rows are never deleted, since a restored bridge can repeat an id at any time. */
export const goodsDeposits = pgTable(
  "goods_deposits",
  {
    id: uuid().primaryKey(),
    serverId: serverColumn().notNull(),
    claimant: text().notNull(),
    /** The world's mark once the stack was taken. A world with a lower one was rolled back. */
    mark: integer(),
    player: playerColumn("player"),
    /** Null if the site could not read the stack. Its bytes are then in `unreadable`. */
    assetId: integer("asset_id").references(() => assets.id),
    unreadable: bytes(),
    dataVersion: integer("data_version").notNull(),
    amount: integer().notNull(),
    state: text().$type<DepositState>().notNull(),
    /** How many copies are in escrow while the deposit is doubted. */
    held: integer().notNull().default(0),
    /** What it added to `goods_items`, which is 0 if the site already knew the item. */
    newBytes: integer("new_bytes").notNull().default(0),
    /** Why it is uncertain, in the words of the server or of the site. */
    detail: text(),
    sale: json().$type<SaleResult>(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    index("goods_deposits_by_mark")
      .on(table.serverId, table.mark)
      .where(sql`${table.mark} is not null`),
    index("goods_deposits_of_new_items")
      .on(table.player, table.createdAt)
      .where(sql`${table.newBytes} > 0`),
    index("goods_deposits_open")
      .on(table.state, table.player)
      .where(sql`${table.state} in ('uncertain', 'doubted')`),
  ],
);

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
} from "drizzle-orm/pg-core";
import { assetColumn, operations } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import type { Currency } from "@/lib/platform/base/asset";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";
import { marketColumn } from "./scope";

/** "removed" means taken down by staff. "recalled" means ended by a reversal. */
export type OfferState = "open" | "completed" | "cancelled" | "expired" | "removed" | "recalled";

const priced = () => ({
  assetId: assetColumn(),
  amount: integer().notNull(),
  price: wholeNumber("price").notNull(),
  currency: text().$type<Currency>().notNull(),
  createdAt: instant("created_at").notNull(),
});

const offer = () => ({
  id: serialId(),
  player: playerColumn("player"),
  ...priced(),
  market: marketColumn(),
  state: text().$type<OfferState>().notNull().default("open"),
  expiresAt: instant("expires_at").notNull(),
});

const unitPrice = () =>
  doublePrecision("unit_price")
    .notNull()
    .generatedAlwaysAs(sql`price::float8 / amount`);

const whileOpen = sql`state = 'open'`;

/**
 * `price` is for the stack, which is in its seller's escrow while the listing is open. When a part
 * is bought, `amount`, `price` and `tax` shrink, so that they always describe what is still on sale.
 */
export const listings = pgTable(
  "listings",
  {
    ...offer(),
    tax: wholeNumber("tax").notNull(),
    unitPrice: unitPrice(),
    /** Whether a buyer may take a part of the stack. */
    divisible: boolean().notNull().default(false),
    /** The copies that have left the stack in parts. */
    sold: integer().notNull().default(0),
    /** The rate at which the parts of a divisible stack are taxed. */
    taxPercent: doublePrecision("tax_percent").notNull().default(0),
  },
  (table) => [
    index("listings_by_age").on(table.market, table.id).where(whileOpen),
    index("listings_by_price")
      .on(table.market, table.currency, table.unitPrice, table.id)
      .where(whileOpen),
    index("listings_by_asset").on(table.assetId, table.id).where(whileOpen),
    index("listings_by_asset_price")
      .on(table.assetId, table.currency, table.unitPrice, table.id)
      .where(whileOpen),
    index("listings_by_player").on(table.player).where(whileOpen),
    index("listings_by_expiry").on(table.expiresAt).where(whileOpen),
    check("listings_divide_evenly", sql`not divisible or price % amount = 0`),
  ],
);

/** `price` is for one unit. The funds for the unfilled units are in the buyer's escrow. */
export const orders = pgTable(
  "orders",
  {
    ...offer(),
    filled: integer().notNull().default(0),
    taxPercent: doublePrecision("tax_percent").notNull(),
  },
  (table) => [
    index("orders_by_age").on(table.market, table.id).where(whileOpen),
    index("orders_by_asset").on(table.assetId, table.currency, table.price).where(whileOpen),
    index("orders_by_player").on(table.player).where(whileOpen),
    index("orders_by_expiry").on(table.expiresAt).where(whileOpen),
    check("orders_not_overfilled", sql`${table.filled} <= ${table.amount}`),
  ],
);

/** Every sale and order fill, for the medians and the price history. `price` is for the stack. */
export const sales = pgTable(
  "sales",
  {
    operationId: wholeNumber("operation_id")
      .primaryKey()
      .references(() => operations.id),
    ...priced(),
    unitPrice: unitPrice(),
    reversed: boolean().notNull().default(false),
  },
  (table) => [index("sales_by_asset").on(table.assetId, table.currency, table.createdAt)],
);

export const wishes = pgTable(
  "wishes",
  {
    player: playerColumn("player"),
    assetId: assetColumn(),
    alertedAt: instant("alerted_at"),
    /** The highest price of one copy that gives an alert, or null for any price. */
    ceiling: wholeNumber("ceiling"),
    currency: text().$type<Currency>(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.assetId] }),
    index("wishes_by_asset").on(table.assetId),
    check("wishes_ceiling_has_currency", sql`(ceiling is null) = (currency is null)`),
  ],
);

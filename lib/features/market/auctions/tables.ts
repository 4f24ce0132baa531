import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  pgTable,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { AuctionState, CancelCause } from "@/lib/contracts/protocol/auctions";
import { assetColumn, operations } from "@/lib/core/ledger/tables";
import { playerColumn, players } from "@/lib/core/players/tables";
import type { Currency } from "@/lib/platform/base/asset";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";
import { marketColumn } from "../scope";

const whileOpen = sql`state = 'open'`;

/**
 * While an auction is open, its stack is in the seller's escrow and `leaderMax` is in the leader's.
 * Prices are for the whole stack. The tax, the step and the extension are those of its start.
 */
export const auctions = pgTable(
  "auctions",
  {
    id: serialId(),
    player: playerColumn("player"),
    assetId: assetColumn(),
    market: marketColumn(),
    amount: integer().notNull(),
    currency: text().$type<Currency>().notNull(),
    startPrice: wholeNumber("start_price").notNull(),
    buyNow: wholeNumber("buy_now"),
    taxPercent: doublePrecision("tax_percent").notNull(),
    raisePercent: doublePrecision("raise_percent").notNull(),
    extendSeconds: integer("extend_seconds").notNull(),
    price: wholeNumber("price").notNull(),
    bids: integer().notNull().default(0),
    leader: uuid().references(() => players.uuid),
    /** A secret: only the leader may be shown it. */
    leaderMax: wholeNumber("leader_max").notNull().default(0),
    state: text().$type<AuctionState>().notNull().default("open"),
    cause: text().$type<CancelCause>(),
    /** The sale, once it is sold. */
    operationId: wholeNumber("operation_id").references(() => operations.id),
    createdAt: instant("created_at").notNull(),
    endsAt: instant("ends_at").notNull(),
  },
  (table) => [
    index("auctions_by_end").on(table.endsAt, table.id).where(whileOpen),
    index("auctions_by_asset").on(table.assetId, table.currency).where(whileOpen),
    index("auctions_by_leader").on(table.leader).where(whileOpen),
    index("auctions_by_player").on(table.player, table.state),
    check(
      "auctions_price_covered",
      sql`${table.leader} is null or ${table.price} <= ${table.leaderMax}`,
    ),
  ],
);

/** A leader who raises their maximum changes their latest row, so nobody can tell that they did. */
export const bids = pgTable(
  "bids",
  {
    id: serialId(),
    auctionId: wholeNumber("auction_id")
      .notNull()
      .references(() => auctions.id),
    player: playerColumn("player"),
    /** A secret: only the bidder may be shown it. */
    max: wholeNumber("max").notNull(),
    /** The auction's price after this bid. */
    price: wholeNumber("price").notNull(),
    tookLead: boolean("took_lead").notNull(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    index("bids_by_auction").on(table.auctionId, table.id),
    index("bids_by_player").on(table.player, table.auctionId),
  ],
);

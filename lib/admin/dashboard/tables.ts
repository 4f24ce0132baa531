import { sql } from "drizzle-orm";
import {
  boolean,
  doublePrecision,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import { instant, wholeNumber } from "@/lib/platform/db/columns";

// Everything here is derived from the ledger and from the players' activity, and can be counted
// again from them. A `day` is a local day, as YYYY-MM-DD. Assets are stored by id, so a rename
// changes nothing here.

const counts = (name: string) =>
  jsonb(name)
    .$type<number[]>()
    .notNull()
    .default(sql`'[]'`);

export const dailyTotals = pgTable("daily_totals", {
  day: text().primaryKey(),
  /** Set while the day waits to be counted, for the first time or again. */
  stale: boolean().notNull().default(true),
  newcomers: integer().notNull().default(0),
  /** See `PlayerCounts` for these two lists. */
  firstActive: counts("first_active"),
  newcomersBack: counts("newcomers_back"),
  /** The last week's prices divided by those of the week before. Null with too few sales. */
  dustPrices: doublePrecision("dust_prices"),
  moneyPrices: doublePrecision("money_prices"),
});

/** How much of each asset each kind of operation created and destroyed. */
export const dailyFlows = pgTable(
  "daily_flows",
  {
    day: text().notNull(),
    assetId: integer("asset_id").notNull(),
    kind: text().$type<OperationKind>().notNull(),
    created: doublePrecision().notNull(),
    destroyed: doublePrecision().notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.assetId, table.kind] })],
);

export const dailyDrops = pgTable(
  "daily_drops",
  { day: text().notNull(), player: uuid().notNull(), drops: integer().notNull() },
  (table) => [primaryKey({ columns: [table.day, table.player] })],
);

/** A single row, which says how far the counting has got. Its lock lets one instance count. */
export const totalsProgress = pgTable("totals_progress", {
  only: boolean("is_only").primaryKey().default(true),
  /** The time zone whose days the totals follow. */
  timeZone: text("time_zone").notNull(),
  /** The last player whose dates have been read. Null once all of them have. */
  playersRead: uuid("players_read").default("00000000-0000-0000-0000-000000000000"),
  /** The id of the last operation that has been read. */
  ledgerRead: wholeNumber("ledger_read").notNull().default(0),
  /** The id of the last operation that this round has to read. */
  ledgerEnd: wholeNumber("ledger_end").notNull().default(0),
  /** When the round under way began. Null between two rounds. */
  roundAt: instant("round_at"),
  /** When the last finished round began. */
  countedAt: instant("counted_at"),
  /** When the round before that one began. */
  earlierAt: instant("earlier_at"),
});

/** The ids that the ledger skips. Each belongs to a transaction that failed, or has yet to commit. */
export const awaitedOperations = pgTable("awaited_operations", {
  id: wholeNumber("id").primaryKey(),
  noticedAt: instant("noticed_at").notNull(),
});

/** Everything that the dashboard shows for a period of so many days, ready to be read at once. */
export const dashboardReports = pgTable("dashboard_reports", {
  days: integer().primaryKey(),
  report: jsonb().notNull(),
});

import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { NoticeKind } from "@/lib/contracts/protocol/vault";
import { assets, operations } from "@/lib/core/ledger/tables";
import { playerColumn, players } from "@/lib/core/players/tables";
import type { Currency } from "@/lib/platform/base/asset";
import type { Prize } from "@/lib/platform/base/prize";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";

export const notifications = pgTable(
  "notifications",
  {
    id: serialId(),
    player: playerColumn("player"),
    kind: text().$type<NoticeKind>().notNull(),
    assetId: integer("asset_id").references(() => assets.id),
    amount: wholeNumber("amount"),
    currency: text().$type<Currency>(),
    price: wholeNumber("price"),
    other: uuid().references(() => players.uuid),
    trade: wholeNumber("trade"),
    auction: wholeNumber("auction"),
    /** The gift, swap or reversal that the notice is about. The inbox reads the details from it. */
    operation: wholeNumber("operation_id").references(() => operations.id),
    prize: jsonb().$type<Prize>(),
    read: boolean().notNull().default(false),
    /** True while the notice waits to be told to its player in the game's chat. */
    untold: boolean().notNull().default(false),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    index("notifications_by_player").on(table.player, table.id),
    index("notifications_unread")
      .on(table.player)
      .where(sql`not ${table.read}`),
    index("notifications_untold")
      .on(table.player)
      .where(sql`${table.untold}`),
  ],
);

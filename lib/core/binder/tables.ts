import { pgTable, primaryKey } from "drizzle-orm/pg-core";
import { assetColumn } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant } from "@/lib/platform/db/columns";

/** A discovery lasts even when the copies are gone. A card and its holo have separate rows. */
export const discoveries = pgTable(
  "discoveries",
  {
    player: playerColumn("player"),
    assetId: assetColumn(),
    discoveredAt: instant("discovered_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.assetId] })],
);

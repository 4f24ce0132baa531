import { pgTable, primaryKey } from "drizzle-orm/pg-core";
import { assetColumn } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant } from "@/lib/platform/db/columns";

/** Discovery is for ever. A card and its holo version each have their row. */
export const discoveries = pgTable(
  "discoveries",
  {
    player: playerColumn("player"),
    assetId: assetColumn(),
    discoveredAt: instant("discovered_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.player, table.assetId] })],
);

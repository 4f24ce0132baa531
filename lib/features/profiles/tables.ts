import { integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { assetColumn } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";

export const showcases = pgTable(
  "showcases",
  { player: playerColumn("player"), position: integer().notNull(), assetId: assetColumn() },
  (table) => [primaryKey({ columns: [table.player, table.position] })],
);

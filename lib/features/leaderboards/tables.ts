import { boolean, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Board } from "@/lib/contracts/protocol/progression";
import { instant, wholeNumber } from "@/lib/platform/db/columns";

/**
 * Derived data, rebuilt in full at each refresh. A foreign key would slow that down, so it has
 * none.
 */
export const standings = pgTable(
  "standings",
  {
    board: text().$type<Board>().notNull(),
    rank: integer().notNull(),
    player: uuid().notNull(),
    score: wholeNumber("score").notNull(),
    collection: text(),
    reachedAt: instant("reached_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.board, table.rank] }),
    index("standings_by_player").on(table.player),
  ],
);

/** A single row, which says when the boards were last rebuilt. */
export const standingsRefresh = pgTable("standings_refresh", {
  only: boolean("is_only").primaryKey().default(true),
  refreshedAt: instant("refreshed_at").notNull(),
});

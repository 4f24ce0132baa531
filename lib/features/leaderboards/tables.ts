import { boolean, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Board } from "@/lib/contracts/protocol/progression";
import { instant, wholeNumber } from "@/lib/platform/db/columns";

/** Derived, and rebuilt whole at each refresh. No foreign key, which would slow that down. */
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

/** One row. */
export const standingsRefresh = pgTable("standings_refresh", {
  only: boolean("is_only").primaryKey().default(true),
  refreshedAt: instant("refreshed_at").notNull(),
});

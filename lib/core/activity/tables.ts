import { date, index, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { instant } from "@/lib/platform/db/columns";

/**
 * When each player was seen, with one row for each UTC day. A UTC day overlaps two local days at
 * most, so its first and last sightings tell on which local days the player was active, in any time
 * zone. There is no foreign key, because checking one would lock the player's row.
 */
export const playerActivity = pgTable(
  "player_activity",
  {
    player: uuid().notNull(),
    utcDay: date("utc_day").notNull(),
    firstAt: instant("first_at").notNull(),
    /** The day's last sighting in the game. */
    inGameAt: instant("in_game_at"),
    /** The day's last sighting on the site. */
    onSiteAt: instant("on_site_at"),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.utcDay] }),
    index("player_activity_by_day").on(table.utcDay),
  ],
);

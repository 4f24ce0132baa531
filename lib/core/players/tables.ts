import { sql } from "drizzle-orm";
import { boolean, index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "@/lib/platform/db/columns";
import type { Locale } from "@/lib/platform/i18n/locales";

export const players = pgTable(
  "players",
  {
    uuid: uuid().primaryKey(),
    name: text().notNull(),
    /** When the player took this name. If several players share a name, it finds the latest one. */
    namedAt: instant("named_at").notNull(),
    createdAt: instant("created_at").notNull(),
    /** A frozen player can receive, but can move nothing. */
    frozen: boolean().notNull().default(false),
    private: boolean().notNull().default(false),
    /** The id of the title worn. */
    title: text(),
    /** The language that the player has chosen on the site, if any. */
    language: text().$type<Locale>(),
    gameNotices: boolean("game_notices").notNull().default(true),
    /** Whether chat shows the command behind each button, for a player who cannot click. */
    spelledOut: boolean("spelled_out").notNull().default(false),
  },
  (table) => [
    index("players_by_name").on(sql`(lower(${table.name}) collate "C")`, table.namedAt),
    // `trigrams` is defined in the migration that adds this index.
    index("players_by_trigram")
      .using("gin", sql`trigrams(${table.name})`)
      .with({ gin_pending_list_limit: 256 }),
    index("players_frozen")
      .on(table.uuid)
      .where(sql`${table.frozen}`),
  ],
);

export const playerColumn = (name: string) =>
  uuid(name)
    .notNull()
    .references(() => players.uuid);

/** The names that players have given up, in lower case, so that old links still lead to them. */
export const formerNames = pgTable(
  "former_names",
  { name: text().notNull(), player: playerColumn("player"), leftAt: instant("left_at").notNull() },
  (table) => [primaryKey({ columns: [table.name, table.player] })],
);

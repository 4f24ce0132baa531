import { integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { assetColumn } from "@/lib/core/ledger/tables";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";
import type { Channel, Texts } from "./wording";

/** One row serves every player, so sending takes no longer on a large site. */
export const announcements = pgTable("announcements", {
  /** Taken from the sequence of `notifications`, so that an inbox orders and pages both by id. */
  id: wholeNumber("id").primaryKey(),
  actor: text().notNull(),
  texts: jsonb().$type<Texts>().notNull(),
  link: text(),
  channels: jsonb().$type<Channel[]>().notNull(),
  /** When the banner ends, or was taken down or replaced. Null if it has no end yet. */
  bannerUntil: instant("banner_until"),
  /** For each game server's id, how many players it was given the announcement for. */
  toldByServer: jsonb("told_by_server").$type<Record<string, number>>().notNull().default({}),
  /** When to try the webhook next; null once there is nothing left to send. */
  announceAt: instant("announce_at"),
  attempts: integer().notNull().default(0),
  postedAt: instant("posted_at"),
  createdAt: instant("created_at").notNull(),
});

/** The last announcement that each player has read on the site, and the last told in the game. */
export const announcementMarks = pgTable("announcement_marks", {
  player: playerColumn("player").primaryKey(),
  readUpTo: wholeNumber("read_up_to").notNull().default(0),
  toldUpTo: wholeNumber("told_up_to").notNull().default(0),
});

/** A gift to all players. A job hands it out in the order of their UUIDs. */
export const giveaways = pgTable("giveaways", {
  id: serialId(),
  actor: text().notNull(),
  texts: jsonb().$type<Texts>().notNull(),
  /** If set, the gift is only for the players who were seen since then. */
  seenSince: instant("seen_since"),
  /** How many players it was for when it started. */
  expected: integer().notNull(),
  reached: integer().notNull().default(0),
  /** Written in the same transaction as each batch, so that nobody is served twice or missed. */
  lastPlayer: uuid("last_player"),
  state: text().$type<"running" | "finished" | "stopped">().notNull().default("running"),
  createdAt: instant("created_at").notNull(),
});

/** What each player gets. It refers to an asset by its id, which a rename leaves alone. */
export const giveawayStacks = pgTable(
  "giveaway_stacks",
  {
    giveaway: wholeNumber("giveaway")
      .notNull()
      .references(() => giveaways.id),
    assetId: assetColumn(),
    amount: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.giveaway, table.assetId] })],
);

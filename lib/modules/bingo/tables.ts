import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import {
  gameServers,
  instant,
  playerColumn,
  players,
  serialId,
  wholeNumber,
} from "@/module-kit/site";
import type { EntryDetail, EntryKind, Setup } from "./record";

export const matches = pgTable(
  "bingo_matches",
  {
    id: serialId(),
    setup: json().$type<Setup>().notNull(),
    /** Null for a match of cards that is played without a game server. */
    serverId: integer("server_id").references(() => gameServers.id),
    isOpen: boolean("is_open").notNull().default(true),
    /** The latest round for which the game server has seen the end and sent all its reports. */
    reportedRound: integer("reported_round").notNull().default(0),
    createdAt: instant("created_at").notNull(),
  },
  ({ isOpen }) => [
    uniqueIndex("bingo_one_open_match")
      .on(isOpen)
      .where(sql`${isOpen}`),
  ],
);

const matchColumn = () =>
  wholeNumber("match_id")
    .notNull()
    .references(() => matches.id);

export const members = pgTable(
  "bingo_members",
  {
    matchId: matchColumn(),
    player: playerColumn("player"),
    team: integer().notNull(),
    isGone: boolean("is_gone").notNull().default(false),
  },
  ({ matchId, player }) => [primaryKey({ columns: [matchId, player] })],
);

/** The matches' append-only records. Every score is worked out from them. */
export const entries = pgTable(
  "bingo_entries",
  {
    id: serialId(),
    matchId: matchColumn(),
    /** Unique within a match, so that an event is recorded once and a prize is paid once. */
    key: text(),
    kind: text().$type<EntryKind>().notNull(),
    at: instant("at").notNull(),
    round: integer().notNull(),
    team: integer(),
    player: uuid().references(() => players.uuid),
    square: integer(),
    actor: text().notNull(),
    detail: json().$type<EntryDetail>().notNull().default({}),
  },
  ({ matchId, key }) => [uniqueIndex("bingo_entries_once").on(matchId, key)],
);

export type CommandState = "waiting" | "sent" | "skipped" | "done" | "failed" | "not_allowed";

export const commands = pgTable(
  "bingo_commands",
  {
    id: serialId(),
    matchId: matchColumn(),
    round: integer().notNull(),
    /** When a hook or a scenario runs the command, or else what an admin asked for. */
    moment: text().$type<"round_start" | "round_end" | "heal" | "feed" | "say">().notNull(),
    scenario: text().notNull(),
    text: text().notNull(),
    state: text().$type<CommandState>().notNull().default("waiting"),
    claim: text(),
    reply: text().notNull().default(""),
    createdAt: instant("created_at").notNull(),
  },
  ({ matchId, state }) => [index("bingo_commands_by_match").on(matchId, state)],
);

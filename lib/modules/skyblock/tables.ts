import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  doublePrecision,
  foreignKey,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { gameServers, instant, playerColumn, players, wholeNumber } from "@/module-kit/site";
import type {
  Capability,
  DeckVerdict,
  Readiness,
  Role,
  TripResult,
  SkyBridge,
  SkyIsland,
} from "./protocol";
import type { Faction } from "./world/factions";
import type { Layout } from "./world/grid";
import type { Realm } from "./world/realms";
import type { Surface } from "./world/surface";

/** Ids travel in the game's scores and triggers, which hold 32 bits. */
const smallId = () => integer().primaryKey().generatedByDefaultAsIdentity();

const optionalPlayer = (name: string) => uuid(name).references(() => players.uuid);

/** The season that was under way when the job last looked. Read it with `currentSeason`. */
export interface StoredSeason {
  number: number;
  startsAt: string;
  endsAt: string;
  /** How long the following ones last. A later change of the settings cannot then reach back. */
  nextDays: number;
  /** The warnings that were due by this time have been dealt with. */
  toldAt: string;
}

/** The latest war. Read it with `currentWar`. */
export interface StoredWar {
  id: number;
  openedAt: string;
  endsAt: string | null;
  breaksBridges: boolean;
  /** True once its end has been announced. */
  isClosed: boolean;
}

/** A change of season, a warning of its end, or a war that opened or closed. */
export type News = "season" | "warning" | "war";

/** It has one row, which every change to SkyBlock locks first: see `lockSky`. */
export const skyWorld = pgTable(
  "skyblock_world",
  {
    id: integer().primaryKey().default(1),
    hostId: integer("host_id").references(() => gameServers.id),
    /** Null until the first island is made. From then on, skyblock.yml cannot change it. */
    layout: json().$type<Layout>(),
    /** The number of the latest row of `changes`. */
    revision: wholeNumber("revision").notNull().default(0),
    /** What a plugin has taken over. It lapses at `capabilitiesUntil` unless it is declared again. */
    capabilities: json().$type<Capability[]>().notNull().default([]),
    capabilitiesUntil: instant("capabilities_until"),
    /** A hash of the settings from which the islands' points and levels were last worked out. */
    scoringHash: text("scoring_hash"),
    season: json().$type<StoredSeason>(),
    war: json().$type<StoredWar>(),
    /** What the site has announced, and the game has yet to hear. */
    owedNews: json("owed_news").$type<News[]>().notNull().default([]),
  },
  ({ id }) => [check("skyblock_one_world", sql`${id} = 1`)],
);

/** What each server's bridge last said of itself, whether or not it is the host. */
export const skyServers = pgTable("skyblock_servers", {
  serverId: integer("server_id")
    .primaryKey()
    .references(() => gameServers.id),
  readiness: text().$type<Readiness>().notNull(),
  detail: text(),
  hasWorldGuard: boolean("has_world_guard").notNull().default(false),
  reportedAt: instant("reported_at").notNull(),
  /** The last save of the world that has been scanned whole. */
  savedAt: instant("saved_at"),
});

/** What the latest revisions touched, so that a server can be sent only what it has missed. */
export const changes = pgTable("skyblock_changes", {
  revision: wholeNumber("revision").primaryKey(),
  /** After a restore, the same number is used again for another change. The token differs. */
  token: uuid().notNull().defaultRandom(),
  islands: json().$type<number[]>().notNull(),
  bridges: json().$type<number[]>().notNull(),
  players: json().$type<string[]>().notNull(),
});

/** A player has a row once they have chosen a faction or hidden something. It is never deleted. */
export const skyPlayers = pgTable(
  "skyblock_players",
  {
    player: playerColumn("player").primaryKey(),
    faction: text().$type<Faction>(),
    /** When the player joined this faction. */
    joinedAt: instant("joined_at"),
    hidesBorder: boolean("hides_border").notNull().default(false),
    hidesQuests: boolean("hides_quests").notNull().default(false),
    hasHadChest: boolean("has_had_chest").notNull().default(false),
    lastCreatedAt: instant("last_created_at"),
  },
  ({ player, faction }) => [unique("skyblock_players_faction").on(faction, player)],
);

/** A row holds its cell. It is deleted once the cell has been cleared. */
export const islands = pgTable(
  "skyblock_islands",
  {
    id: smallId(),
    faction: text().$type<Faction>().notNull(),
    /** The cell's place in its quadrant's spiral, from which `column` and `row` follow. */
    rank: integer().notNull(),
    column: integer("cell_column").notNull(),
    row: integer("cell_row").notNull(),
    status: text().$type<SkyIsland["status"]>().notNull().default("building"),
    /** Plain text that its leaders wrote. Without one, the island is named after its owner. */
    name: text(),
    founder: playerColumn("founder"),
    hasChest: boolean("has_chest").notNull(),
    createdAt: instant("created_at").notNull(),
    /** When it became `clearing` or `kept`, and the members that it had then. */
    endedAt: instant("ended_at"),
    formerMembers: json("former_members").$type<{ uuid: string; role: Role }[]>(),

    isOpen: boolean("is_open").notNull().default(true),
    isPvp: boolean("is_pvp").notNull().default(false),
    realmsWanted: json("realms_wanted").$type<Realm[]>().notNull().default(["sky"]),
    realmsBuilt: json("realms_built").$type<Realm[]>().notNull().default([]),
    /** Why the server last refused to build in its cell. */
    buildTrouble: text("build_trouble"),
    anchors: text().$type<SkyIsland["anchors"]>().notNull().default("locked"),

    /** How many of each block its members have placed. Points and level follow from these. */
    counts: json().$type<Record<string, number>>().notNull().default({}),
    points: doublePrecision().notNull().default(0),
    level: integer().notNull().default(1),
    /** The highest level that it has had. Members are told of each level only once. */
    bestLevel: integer("best_level").notNull().default(1),
    zoneSide: integer("zone_side").notNull(),

    scanRequest: integer("scan_request").notNull().default(0),
    scanAnswered: integer("scan_answered").notNull().default(0),
    scanRequestedAt: instant("scan_requested_at"),
    scanRequestedBy: optionalPlayer("scan_requested_by"),
    /** When the last good scan arrived, and when the game had saved what it read. */
    scannedAt: instant("scanned_at"),
    savedAt: instant("saved_at"),
    /** Why the scans since then have failed, and when the first of them did. */
    scanTrouble: text("scan_trouble"),
    troubleSince: instant("trouble_since"),
    pictureHash: text("picture_hash"),
  },
  (table) => [
    unique("skyblock_one_island_per_cell").on(table.column, table.row),
    unique("skyblock_islands_faction").on(table.faction, table.id),
  ],
);

const islandColumn = (name = "island_id") =>
  integer(name)
    .notNull()
    .references(() => islands.id, { onDelete: "cascade" });

/** Only an island that is `building` or `ready` has members, and exactly one of them owns it. */
export const members = pgTable(
  "skyblock_members",
  {
    player: uuid().primaryKey(),
    islandId: integer("island_id").notNull(),
    /** Both foreign keys include it, so a member is always of the island's faction. */
    faction: text().$type<Faction>().notNull(),
    role: text().$type<Role>().notNull(),
    /** True once a trip has set the player's spawn point on this island. */
    hasSpawn: boolean("has_spawn").notNull().default(false),
    joinedAt: instant("joined_at").notNull(),
  },
  ({ player, islandId, faction, role }) => [
    foreignKey({
      name: "skyblock_members_player",
      columns: [faction, player],
      foreignColumns: [skyPlayers.faction, skyPlayers.player],
    }),
    foreignKey({
      name: "skyblock_members_island",
      columns: [faction, islandId],
      foreignColumns: [islands.faction, islands.id],
    }),
    index("skyblock_members_by_island").on(islandId),
    uniqueIndex("skyblock_one_owner")
      .on(islandId)
      .where(sql`${role} = 'OWNER'`),
    check("skyblock_exact_role", sql`${role} in ('OWNER', 'CO_OWNER', 'MEMBER')`),
  ],
);

export const invitations = pgTable(
  "skyblock_invitations",
  {
    islandId: islandColumn(),
    player: playerColumn("player"),
    invitedBy: playerColumn("invited_by"),
    expiresAt: instant("expires_at").notNull(),
  },
  ({ islandId, player }) => [primaryKey({ columns: [player, islandId] })],
);

export const bans = pgTable(
  "skyblock_bans",
  {
    islandId: islandColumn(),
    player: playerColumn("player"),
    bannedAt: instant("banned_at").notNull(),
  },
  ({ islandId, player }) => [primaryKey({ columns: [islandId, player] })],
);

/** Each player's latest teleport. A new one replaces it, under a new id. */
export const trips = pgTable("skyblock_trips", {
  id: smallId(),
  player: playerColumn("player").unique("skyblock_one_trip"),
  /** Null leads back to the server's own world. */
  islandId: integer("island_id").references(() => islands.id, { onDelete: "cascade" }),
  realm: text().$type<Realm>().notNull().default("sky"),
  setsSpawn: boolean("sets_spawn").notNull().default(false),
  expiresAt: instant("expires_at").notNull(),
  /** Null until the server reports it. */
  result: text().$type<TripResult>(),
});

export const levelHistory = pgTable(
  "skyblock_level_history",
  {
    islandId: islandColumn(),
    at: instant("at").notNull(),
    level: integer().notNull(),
    points: doublePrecision().notNull(),
  },
  ({ islandId, at }) => [primaryKey({ columns: [islandId, at] })],
);

export const bridges = pgTable(
  "skyblock_bridges",
  {
    id: smallId(),
    /** The island that opened the site. */
    fromId: islandColumn("from_id"),
    toId: islandColumn("to_id"),
    /** A `closed` one was cancelled, or has lost an island. Game servers are told that it is gone. */
    status: text().$type<SkyBridge["status"] | "closed">().notNull().default("site"),
    openedBy: playerColumn("opened_by"),
    openedAt: instant("opened_at").notNull(),
    closedAt: instant("closed_at"),
    /** The island that cancelled the site, if one did. */
    closedByIsland: integer("closed_by_island"),

    attempt: integer().notNull().default(0),
    attemptAnswered: integer("attempt_answered").notNull().default(0),
    attemptedAt: instant("attempted_at"),
    attemptedBy: optionalPlayer("attempted_by"),
    /** The last verdict: the place of a fault, or the deck's measures while it is `validated`. */
    verdict: json().$type<DeckVerdict>(),
    verdictAt: instant("verdict_at"),

    /** When it was first validated. */
    validatedAt: instant("validated_at"),
    /** True if a war has made it breakable since it was last validated: see `reopenSite`. */
    hasSeenWar: boolean("has_seen_war").notNull().default(false),
    pictureHash: text("picture_hash"),
  },
  ({ fromId, toId, status }) => [
    index("skyblock_bridges_by_start").on(fromId),
    index("skyblock_bridges_by_end").on(toId),
    uniqueIndex("skyblock_one_bridge_per_pair")
      .on(sql`least(${fromId}, ${toId})`, sql`greatest(${fromId}, ${toId})`)
      .where(sql`${status} <> 'closed'`),
    check("skyblock_two_ends", sql`${fromId} <> ${toId}`),
  ],
);

// Surfaces are large, so they are kept apart from the rows that every page reads.

export const islandSurfaces = pgTable("skyblock_island_surfaces", {
  islandId: islandColumn().primaryKey(),
  surface: json().$type<Surface>().notNull(),
});

export const bridgeSurfaces = pgTable("skyblock_bridge_surfaces", {
  bridgeId: integer("bridge_id")
    .primaryKey()
    .references(() => bridges.id, { onDelete: "cascade" }),
  surface: json().$type<Surface>().notNull(),
});

export type Island = typeof islands.$inferSelect;
export type Bridge = typeof bridges.$inferSelect;

import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { playerColumn, players } from "@/lib/core/players/tables";
import type { Right, Role } from "@/lib/platform/base/actor";
import { instant } from "@/lib/platform/db/columns";

/** An admin's list is always empty, so an admin who becomes staff keeps no right by accident. */
const rightsColumn = () => jsonb().$type<Right[]>().notNull().default([]);

/** Staff and admins. A revoked account keeps its row, since the logs name it. */
export const accounts = pgTable(
  "accounts",
  {
    id: uuid().primaryKey().defaultRandom(),
    name: text().notNull(),
    role: text().$type<Role>().notNull(),
    rights: rightsColumn(),
    passwordHash: text("password_hash").notNull(),
    player: uuid()
      .unique("accounts_one_per_character")
      .references(() => players.uuid),
    createdAt: instant("created_at").notNull(),
    revokedAt: instant("revoked_at"),
  },
  (table) => [uniqueIndex("accounts_one_per_name").on(sql`lower(${table.name})`)],
);

/** The cookie names a row here, so deleting the row signs that browser out at once. */
export const sessions = pgTable(
  "sessions",
  {
    tokenHash: text("token_hash").primaryKey(),
    player: uuid().references(() => players.uuid),
    accountId: uuid("account_id").references(() => accounts.id),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [
    index("sessions_by_player").on(table.player),
    index("sessions_by_account").on(table.accountId),
    check("sessions_one_subject", sql`(${table.player} is null) <> (${table.accountId} is null)`),
  ],
);

export const loginLinks = pgTable("login_links", {
  tokenHash: text("token_hash").primaryKey(),
  /** The short code shares the link's row, so that using either one spends both. */
  codeHash: text("code_hash").unique(),
  player: playerColumn("player"),
  expiresAt: instant("expires_at").notNull(),
});

export const invitations = pgTable(
  "invitations",
  {
    id: uuid().primaryKey().defaultRandom(),
    tokenHash: text("token_hash").notNull().unique(),
    /** Empty for the link that creates the first admin, who chooses their own name. */
    name: text().notNull(),
    role: text().$type<Role>().notNull(),
    rights: rightsColumn(),
    invitedBy: uuid("invited_by").references(() => accounts.id),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [uniqueIndex("invitations_one_per_name").on(sql`lower(${table.name})`)],
);

/** A removed server keeps its row, since the logs name it. */
export const gameServers = pgTable("game_servers", {
  id: integer().primaryKey().generatedByDefaultAsIdentity(),
  name: text().notNull().unique(),
  keyHash: text("key_hash").notNull().unique(),
  /** True if the server's key comes from CLASSEUR_SERVER_KEY. */
  fromEnvironment: boolean("from_environment").notNull().default(false),
  createdAt: instant("created_at").notNull(),
  /** Set while the server has no working key. It is always set for a removed server. */
  revokedAt: instant("revoked_at"),
  removedAt: instant("removed_at"),
});

/**
 * Revoked keys are kept so that a server that uses one is told that it was revoked, and so that
 * none can be registered again.
 */
export const revokedKeys = pgTable("revoked_keys", { keyHash: text("key_hash").primaryKey() });

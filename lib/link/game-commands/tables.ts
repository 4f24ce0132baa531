import { sql } from "drizzle-orm";
import {
  customType,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { GrantState } from "@/lib/contracts/protocol/console-grants";
import { gameServers } from "@/lib/core/auth/tables";
import type { Asset } from "@/lib/platform/base/asset";
import { instant, serialId, wholeNumber } from "@/lib/platform/db/columns";

/**
 * The events already seen, so that a repeated one does nothing. The key is an `eventDigest`, stored
 * in a UUID column but not a real UUID.
 */
export const eventDigests = pgTable("event_digests", { digest: uuid().primaryKey() });

const ranges = customType<{ data: string }>({ dataType: () => "int8multirange" });

/**
 * The numbers already seen in ids of the form `seq:<name>:<number>`. They are kept as ranges, and
 * not as the highest one, since batches may arrive in any order or never. Each row covers one
 * `block` of numbers, so that it stays small even if every other number is missing.
 */
export const eventSequences = pgTable(
  "event_sequences",
  {
    serverId: integer("server_id")
      .notNull()
      .references(() => gameServers.id),
    name: text().notNull(),
    block: wholeNumber("block").notNull(),
    seen: ranges().notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.name, table.block] })],
);

/** The full event ids that release 0.1.0 stored. This table is read but never written. */
export const seenEvents = pgTable(
  "seen_events",
  {
    serverId: integer("server_id")
      .notNull()
      .references(() => gameServers.id),
    eventId: text("event_id").notNull(),
    seenAt: instant("seen_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.eventId] })],
);

/**
 * The grants made from the game's console. Rows are never deleted, since restoring a backup of the
 * world can make a server report an old grant again at any time.
 */
export const consoleGrants = pgTable(
  "console_grants",
  {
    id: serialId(),
    serverId: integer("server_id")
      .notNull()
      .references(() => gameServers.id),
    ticket: integer().notNull(),
    line: text().notNull(),
    /** The name in lower case, or the UUID with its dashes. Empty if the line is malformed. */
    recipient: text().notNull(),
    /** The new name of the line's asset, if it was renamed while the grant waited. */
    renamedAsset: text("renamed_asset").$type<Asset>(),
    state: text().$type<GrantState>().notNull(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [
    // The server is not part of the key, since a restored world may use another server's key.
    uniqueIndex("console_grants_once").on(table.ticket, table.line),
    index("console_grants_waiting")
      .on(table.id)
      .where(sql`${table.state} in ('unknown_player', 'mirror_mode')`),
  ],
);

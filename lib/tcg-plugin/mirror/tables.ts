import { boolean, integer, json, pgTable, text } from "drizzle-orm/pg-core";
import type { CopyFault } from "@/lib/contracts/protocol/plugin";
import { gameServers } from "@/lib/core/auth/tables";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { bytes, instant } from "@/lib/platform/db/columns";
import type { Mapping } from "./mapping";
import type { Source } from "./source";
import type { Summary } from "./summary";

/**
 * A single row, which exists from the first connection to the plugin's database until the mirror
 * ends.
 */
export const pluginLink = pgTable("plugin_link", {
  only: boolean("is_only").primaryKey().default(true),
  /** A MySQL source's password is stored sealed. */
  source: json().$type<Source>().notNull(),
  mapping: json().$type<Mapping>(),
  everyMinutes: integer("every_minutes").notNull().default(5),
  /**
   * Raised by each refresh and each change of settings. A refresh writes its result only if the
   * round has not changed since it began.
   */
  round: integer().notNull().default(0),
  dueAt: instant("due_at"),
  /** Why the last refresh failed. */
  fault: text().$type<FailureCode>(),
  refreshedAt: instant("refreshed_at"),
  summary: json().$type<Summary>(),
});

/** For each server, the latest copy of the plugin's SQLite file that its bridge has sent. */
export const pluginCopies = pgTable("plugin_copies", {
  serverId: integer("server_id")
    .primaryKey()
    .references(() => gameServers.id),
  asked: integer().notNull().default(1),
  answered: integer().notNull().default(0),
  /** Gzipped. */
  content: bytes(),
  fault: text().$type<CopyFault>(),
  receivedAt: instant("received_at"),
});

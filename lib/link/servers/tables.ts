import { integer, json, pgTable, text } from "drizzle-orm/pg-core";
import type { ConfigReport, EditMark, HandEdit } from "@/lib/contracts/protocol/config-sync";
import type { PushRefusal } from "@/lib/contracts/protocol/push-signature";
import type { ServerStatus } from "@/lib/contracts/protocol/server-status";
import { gameServers } from "@/lib/core/auth/tables";
import { instant, serialId } from "@/lib/platform/db/columns";

export type PushFault = PushRefusal | "unreachable" | "timeout" | "redirected" | "not_a_bridge";

export type ServerAction =
  | "added"
  | "key_replaced"
  | "key_revoked"
  | "removed"
  | "address_set"
  | "address_cleared"
  | "edits_adopted"
  | "edits_overwritten";

const serverColumn = () => integer("server_id").references(() => gameServers.id);

/** A server has a row from its first contact on. */
export const serverContacts = pgTable("server_contacts", {
  serverId: serverColumn().primaryKey(),
  seenAt: instant("seen_at").notNull(),
  status: json().$type<ServerStatus>().notNull(),
});

/** A server has a row from its first report on. */
export const serverConfigs = pgTable("server_configs", {
  serverId: serverColumn().primaryKey(),
  report: json().$type<Omit<ConfigReport, "edits"> & { edits: EditMark[] }>().notNull(),
  /** The report's hand edits with their content. Most readers only need the marks in `report`. */
  edits: json().$type<HandEdit[]>().notNull(),
  reportedAt: instant("reported_at").notNull(),
  overwrite: json().$type<EditMark[]>().notNull().default([]),
  /** Part of the revision. Raising it makes the server try the same version again. */
  round: integer().notNull().default(0),
  /** The passwords in this server's `config.yml`, sealed. Config versions do not store them. */
  secrets: text(),
});

/** A server has a row while it has an address to push to. */
export const serverPushes = pgTable("server_pushes", {
  serverId: serverColumn().primaryKey(),
  address: text().notNull(),
  /** The revision of the latest push attempt. */
  revision: text(),
  /** When to try the push again. Null once it has arrived. */
  dueAt: instant("due_at"),
  failures: integer().notNull().default(0),
  fault: text().$type<PushFault>(),
  triedAt: instant("tried_at"),
});

export const serverLog = pgTable("server_log", {
  id: serialId(),
  serverId: serverColumn().notNull(),
  actor: text().notNull(),
  action: text().$type<ServerAction>().notNull(),
  detail: text().notNull(),
  createdAt: instant("created_at").notNull(),
});

import { integer, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { gameServers, instant } from "@/module-kit/site";
import type { SyncReport } from "./protocol";

const serverColumn = () => integer("server_id").references(() => gameServers.id);

/**
 * The items that each server has reported. They are stored outside the versioned file, so that
 * publishing or rolling back cannot lose any.
 */
export const durabilityItems = pgTable(
  "durability_items",
  {
    serverId: serverColumn().notNull(),
    id: text().notNull(),
    name: text(),
    maxDamage: integer("max_damage"),
    reportedAt: instant("reported_at").notNull(),
  },
  (table) => [primaryKey({ name: "durability_items_once", columns: [table.serverId, table.id] })],
);

/** A server has a row from its first report on. */
export const durabilityServers = pgTable("durability_servers", {
  serverId: serverColumn().primaryKey(),
  report: json().$type<SyncReport>().notNull(),
  reportedAt: instant("reported_at").notNull(),
  /** The digest of the hand edit that an admin has allowed the bridge to replace. */
  overwrite: text(),
  /** Part of the revision. Raising it makes the bridge check and report everything again. */
  serial: integer("turn").notNull().default(0),
  /** Raised to have every game rule sent again. */
  round: integer().notNull().default(0),
});

import { integer, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Values that all instances share, such as generated secrets, the mode and the module switches. */
export const siteValues = pgTable("site_values", {
  name: text().primaryKey(),
  value: text().notNull(),
});

export const idempotencyKeys = pgTable(
  "idempotency_keys",
  {
    actor: text().notNull(),
    key: text().notNull(),
    fingerprint: text().notNull(),
    answer: json().notNull(),
    createdAt: instant("created_at").notNull(),
  },
  (table) => [primaryKey({ name: "idempotency_keys_once", columns: [table.actor, table.key] })],
);

export const rateLimits = pgTable("rate_limits", {
  key: text().primaryKey(),
  used: integer().notNull(),
  resetsAt: instant("resets_at").notNull(),
});

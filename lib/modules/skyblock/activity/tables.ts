import { pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "@/module-kit/site";
import type { Capability } from "../protocol";

/** When a plugin answered for `quests` or `bonus`. Work is counted by whoever answered at its time. */
export const takeovers = pgTable(
  "skyblock_takeovers",
  {
    capability: text().$type<Capability>().notNull(),
    startsAt: instant("starts_at").notNull(),
    endsAt: instant("ends_at").notNull(),
  },
  ({ capability, startsAt }) => [primaryKey({ columns: [capability, startsAt] })],
);

import { sql } from "drizzle-orm";
import { index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { playerColumn } from "@/lib/core/players/tables";
import { instant, serialId } from "@/lib/platform/db/columns";

export type NewsKind = "pull" | "milestone" | "collection" | "holo" | "binder" | "objective";

/** The home page's feed, and the webhook's outbox. */
export const news = pgTable(
  "news",
  {
    id: serialId(),
    player: playerColumn("player"),
    kind: text().$type<NewsKind>().notNull(),
    /** The asset that was pulled, or the id of the collection or the objective. */
    subject: text().notNull(),
    level: text().notNull(),
    createdAt: instant("created_at").notNull(),
    /** When to try the webhook next; null once there is nothing left to send. */
    announceAt: instant("announce_at"),
    attempts: integer().notNull().default(0),
  },
  (table) => [
    index("news_to_announce")
      .on(table.announceAt)
      .where(sql`${table.announceAt} is not null`),
  ],
);

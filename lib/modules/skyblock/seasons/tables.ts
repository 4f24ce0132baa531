import { integer, json, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "@/module-kit/site";
import type { Specialisation } from "../world/work";
import type { Attributions } from "./rotation";

/** The seasons that are over. A row never changes. The one under way is in `skyblock_world`. */
export const pastSeasons = pgTable("skyblock_past_seasons", {
  number: integer().primaryKey(),
  startsAt: instant("starts_at").notNull(),
  endsAt: instant("ends_at").notNull(),
  specialisations: json().$type<Attributions["specialisations"]>().notNull(),
  resting: text().$type<Specialisation>().notNull(),
});

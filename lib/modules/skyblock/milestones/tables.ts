import { integer, pgTable, primaryKey, unique } from "drizzle-orm/pg-core";
import { instant, playerColumn } from "@/module-kit/site";
import { islands } from "../tables";

/** A claim outlives its island, since its player may never claim that milestone again. */
export const milestoneClaims = pgTable(
  "skyblock_milestone_claims",
  {
    player: playerColumn("player"),
    level: integer().notNull(),
    islandId: integer("island_id").references(() => islands.id, { onDelete: "set null" }),
    /** The levels of the milestones on either side at the time. They identify one that is moved. */
    below: integer(),
    above: integer(),
    claimedAt: instant("claimed_at").notNull(),
  },
  ({ player, level, islandId }) => [
    primaryKey({ columns: [player, level] }),
    unique("skyblock_one_claim_per_island").on(islandId, level),
  ],
);

import { boolean, pgTable } from "drizzle-orm/pg-core";
import { playerColumn } from "@/module-kit/site";

/** A player has a row once their starting coins were paid or withheld. It is never deleted. */
export const startingCoins = pgTable("skyblock_starting_coins", {
  player: playerColumn("player").primaryKey(),
  /** True while the coins are kept back because cash-outs were open. */
  isWithheld: boolean("is_withheld").notNull(),
});

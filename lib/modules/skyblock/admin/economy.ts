import { and, eq, inArray, sql, type Column } from "drizzle-orm";
import { assetIdOf, balances, entries, operations, reversals, type Db } from "@/module-kit/site";
import { production } from "../bonus/tables";
import { milestoneClaims } from "../milestones/tables";
import { questCounts } from "../quests/tables";
import { CREDITS } from "../rewards/names";

const total = (column: Column) => sql`coalesce(sum(${column}), 0)`.mapWith(Number);

const moneyIn = (place: "rewards" | "tax") =>
  and(eq(entries.assetId, assetIdOf("money")), eq(entries.place, place));

/** What SkyBlock has given and what the market has destroyed, less whatever was reversed. */
export async function readEconomy(db: Db, season: number) {
  const [[grants], [taxes], [credits], [harvest], [quests], milestones] = await Promise.all([
    db
      .select({ taken: total(entries.amount) })
      .from(operations)
      .leftJoin(reversals, eq(reversals.operationId, operations.id))
      .innerJoin(
        entries,
        inArray(entries.operationId, sql`(${operations.id}, ${reversals.reversalId})`),
      )
      .where(and(eq(operations.kind, "sky_starting_coins"), moneyIn("rewards"))),
    db
      .select({ cents: total(entries.amount) })
      .from(entries)
      .where(moneyIn("tax")),
    // Credits are never spent, so those that players hold are those that were paid.
    db
      .select({ held: total(balances.amount) })
      .from(balances)
      .where(eq(balances.assetId, assetIdOf(CREDITS))),
    db
      .select({ produced: total(production.produced), bonus: total(production.bonus) })
      .from(production)
      .where(eq(production.season, season)),
    db.select({ done: total(questCounts.done) }).from(questCounts),
    db.$count(milestoneClaims),
  ]);
  return {
    grantedCents: Math.abs(grants?.taken ?? 0),
    destroyedCents: taxes?.cents ?? 0,
    credits: credits?.held ?? 0,
    /** These two are of the season alone. */
    produced: harvest?.produced ?? 0,
    bonus: harvest?.bonus ?? 0,
    quests: quests?.done ?? 0,
    milestones,
  };
}

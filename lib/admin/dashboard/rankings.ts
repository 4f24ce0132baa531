import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { assetIdOf } from "@/lib/core/ledger/tables";
import type { Currency } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { int8, queryRows } from "@/lib/platform/db/raw";

const PLAYERS_RANKED = 10;

const topOf = (db: Db, scores: SQL) =>
  queryRows(
    db,
    z.object({ player: z.string(), score: int8 }),
    sql`
      select player, sum(score) as score from (${scores}) as scores(player, score)
      group by player having sum(score) > 0 order by 2 desc, 1 limit ${PLAYERS_RANKED}`,
  );

/**
 * A player's vault and escrow count as one sum. A bid moves its secret maximum from one to the
 * other, so either of them alone would give it away.
 */
export const richestIn = (db: Db, currency: Currency) =>
  topOf(db, sql`select player, amount from balances where asset_id = ${assetIdOf(currency)}`);

export const farmersSince = (db: Db, day: string) =>
  topOf(db, sql`select player, drops from daily_drops where day >= ${day}`);

import { sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { assetIdOf } from "@/lib/core/ledger/tables";
import type { Currency } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { addDays, HOUR_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { int8, queryRows } from "@/lib/platform/db/raw";
import { PERIODS, type Period } from "./days";
import { readReport, type Rankings } from "./report";

const PLAYERS_RANKED = 10;

// Ranking reads rows of every player, and the embedded database answers nothing else meanwhile. So
// rankings are kept longer as the site grows. Up to 9,000 rows, they are renewed at every round.
const KEPT_MS_PER_ROW = 20;
const LONGEST_KEPT_MS = 12 * HOUR_MS;

async function topOf(db: Db, scores: SQL) {
  const top = await queryRows(
    db,
    z.object({ player: z.string(), score: int8, rowsRead: int8 }),
    sql`
      select player, sum(score) as score, sum(count(*)) over () as "rowsRead"
      from (${scores}) as scores(player, score)
      group by player order by 2 desc, 1 limit ${PLAYERS_RANKED}`,
  );
  return {
    ranking: top.filter(({ score }) => score > 0).map(({ player, score }) => ({ player, score })),
    rowsRead: top[0]?.rowsRead ?? 0,
  };
}

/**
 * A player's vault and escrow count as one sum. A bid moves its secret maximum from one to the
 * other, so either of them alone would give it away.
 */
const richestIn = (db: Db, currency: Currency) =>
  topOf(db, sql`select player, amount from balances where asset_id = ${assetIdOf(currency)}`);

const farmersSince = (db: Db, day: string) =>
  topOf(db, sql`select player, drops from daily_drops where day >= ${day}`);

async function rankPlayers(db: Db, now: Date, today: string): Promise<[Period, Rankings][]> {
  const [dust, money] = [await richestIn(db, "dust"), await richestIn(db, "money")];
  const farmers = [];
  for (const period of PERIODS)
    farmers.push({ period, ...(await farmersSince(db, addDays(today, 1 - period))) });
  const shared = {
    rankedAtMs: now.getTime(),
    rowsRanked: sum([dust, money, ...farmers].map(({ rowsRead }) => rowsRead)),
    richest: { dust: dust.ranking, money: money.ranking },
  };
  return farmers.map(({ period, ranking }) => [period, { ...shared, farmers: ranking }]);
}

/** Rankings that a wrong clock dated in the future are not kept. */
function isStillKept({ rankedAtMs, rowsRanked }: Rankings, now: Date): boolean {
  const ageMs = now.getTime() - rankedAtMs;
  return ageMs >= 0 && ageMs < Math.min(rowsRanked * KEPT_MS_PER_ROW, LONGEST_KEPT_MS);
}

/** Each period's rankings: those of the last reports, or new ones if these are too old. */
export async function currentRankings(db: Db, now: Date, today: string) {
  const kept: [Period, Rankings][] = [];
  for (const period of PERIODS) {
    const report = await readReport(db, period);
    if (!report || !isStillKept(report.rankings, now)) return rankPlayers(db, now, today);
    kept.push([period, report.rankings]);
  }
  return kept;
}

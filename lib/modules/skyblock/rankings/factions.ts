import { eq, not, sql } from "drizzle-orm";
import { players, type Db } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { bridgesByFaction } from "../levels/factions";
import { FACTIONS, type Faction } from "../world/factions";
import { CRITERIA, openAmong } from "./boards";
import { overallRanking, scaleWeights, type Figures } from "./overall";
import { rankedPlayers, rankingCount } from "./tables";

/** A sum that included a private balance would give it away, once the public ones were taken off. */
const wealthByFaction = (db: Db) =>
  db
    .select({
      faction: rankedPlayers.faction,
      coins: sql`sum(${rankedPlayers.coins})`.mapWith(Number),
    })
    .from(rankedPlayers)
    .innerJoin(players, eq(players.uuid, rankedPlayers.player))
    .where(not(players.private))
    .groupBy(rankedPlayers.faction);

/** Null until the first count. */
export async function countedAt(db: Db): Promise<Date | null> {
  const [count] = await db.select({ at: rankingCount.countedAt }).from(rankingCount);
  return count?.at ?? null;
}

/**
 * The factions' figures, and the overall ranking that follows from them. Bridges are as they stand
 * now, so that one which is cut in a war stops counting at once.
 */
export async function factionRankings(db: Db, settings: SkyblockSettings, hasMoney: boolean) {
  const [[count], bridges, wealth] = await Promise.all([
    db.select().from(rankingCount),
    bridgesByFaction(db),
    hasMoney ? wealthByFaction(db) : [],
  ]);
  const figuresOf = (faction: Faction): Figures[Faction] => ({
    ...(count?.factions[faction] ?? { levels: 0, production: 0, members: 0 }),
    bridges: bridges.find((row) => row.faction === faction)?.count ?? 0,
    wealth: wealth.find((row) => row.faction === faction)?.coins ?? 0,
  });
  const figures = Object.fromEntries(FACTIONS.map((one) => [one, figuresOf(one)])) as Figures;
  const weights = scaleWeights(settings.ranking_weights, openAmong(CRITERIA, hasMoney));
  return { figures, weights, overall: overallRanking(figures, weights) };
}

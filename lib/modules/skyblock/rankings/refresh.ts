import { and, eq, gt, isNotNull, lte, sql } from "drizzle-orm";
import { addMs, MINUTE_MS } from "@/module-kit/shared";
import { jobTurn, latestBelievable } from "@/module-kit/site";
import type { Context, Tx, Turn } from "@/module-kit/site";
import { productionByFaction } from "../bonus/queries";
import { factionSheets } from "../levels/factions";
import { questsDone } from "../quests/queries";
import { coinsWithEscrow } from "../rewards/wallets";
import { currentSeason } from "../seasons/calendar";
import { skyblockSettings } from "../settings";
import { loadSky } from "../store/sky";
import { islands, members, skyPlayers } from "../tables";
import { rankedPlayers, rankingCount } from "./tables";

async function countPlayers(tx: Tx) {
  const quests = questsDone(tx).as("quests_done");
  await tx.delete(rankedPlayers);
  await tx.insert(rankedPlayers).select(
    tx
      .select({
        player: skyPlayers.player,
        faction: skyPlayers.faction,
        level: sql`coalesce(${islands.level}, 0)`.as("level"),
        points: sql`coalesce(${islands.points}, 0)`.as("points"),
        coins: coinsWithEscrow(skyPlayers.player).as("coins"),
        quests: sql`coalesce(${quests.done}, 0)`.as("quests"),
      })
      .from(skyPlayers)
      .leftJoin(members, eq(members.player, skyPlayers.player))
      .leftJoin(islands, eq(islands.id, members.islandId))
      .leftJoin(quests, eq(quests.player, skyPlayers.player))
      .where(isNotNull(skyPlayers.faction)),
  );
}

async function countFactions({ tx, now }: Turn) {
  const sky = await loadSky(tx, now);
  const production = await productionByFaction(tx, currentSeason(sky, now).number);
  const factions = Object.fromEntries(
    (await factionSheets(tx, sky.settings)).map(({ faction, islandLevels, members }) => [
      faction,
      { levels: islandLevels, members, production: production[faction] },
    ]),
  );
  await tx.update(rankingCount).set({ factions });
}

/** Counts the rankings, unless their last count is within `freshMs`. It locks no player. */
export async function recountRankings(turn: Turn, freshMs = 0): Promise<boolean> {
  // When several instances find a count due, only one manages to write this row.
  const claimed = await turn.tx
    .insert(rankingCount)
    .values({ countedAt: turn.now })
    .onConflictDoUpdate({
      target: rankingCount.only,
      set: { countedAt: turn.now },
      setWhere: freshMs > 0 ? sql`not (${isFresh(turn.now, freshMs)})` : sql`true`,
    })
    .returning();
  if (claimed.length === 0) return false;
  await countPlayers(turn.tx);
  await countFactions(turn);
  return true;
}

const isFresh = (now: Date, freshMs: number) =>
  and(
    gt(rankingCount.countedAt, addMs(now, -freshMs)),
    lte(rankingCount.countedAt, latestBelievable(now)),
  );

/** The job. Readers see the last count until the new one commits. */
export async function refreshRankings(context: Context): Promise<void> {
  const { db } = context;
  const freshMs = (await skyblockSettings(db)).ranking_minutes * MINUTE_MS;
  if (await db.$count(rankingCount, isFresh(context.now(), freshMs))) return;
  const isCounted = await jobTurn(context, (turn) => recountRankings(turn, freshMs));
  // The embedded database has no autovacuum, and each count leaves all the old rows behind.
  if (isCounted) await db.execute(sql`vacuum (skip_locked) ${rankedPlayers}, ${rankingCount}`);
}

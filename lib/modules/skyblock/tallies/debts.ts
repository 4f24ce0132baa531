import { eq, inArray, sql } from "drizzle-orm";
import type { Db } from "@/module-kit/site";
import { members, skyPlayers } from "../tables";
import type { QuestType, Statistic } from "../world/work";
import { islandTallies, playerTallies } from "./tables";
import { keyOf, type Tally } from "./tally";

const COUNTED_BY: Partial<Record<QuestType, Statistic>> = {
  break: "mined",
  harvest: "picked_up",
  craft: "crafted",
};

/** Tells how much of some work each player must make up for, before any more of it counts. */
export async function debtsOf(db: Db, players: readonly string[]) {
  const rows = await db
    .select({
      player: skyPlayers.player,
      debts: sql<Tally["debts"] | null>`(case when ${members.islandId} is null
        then ${playerTallies.tally} else ${islandTallies.tally} end) -> 'debts'`,
    })
    .from(skyPlayers)
    .leftJoin(members, eq(members.player, skyPlayers.player))
    .leftJoin(islandTallies, eq(islandTallies.islandId, members.islandId))
    .leftJoin(playerTallies, eq(playerTallies.player, skyPlayers.player))
    .where(inArray(skyPlayers.player, players));
  const byPlayer = new Map(rows.map(({ player, debts }) => [player, debts]));
  return (player: string, type: QuestType, target: string): number => {
    const statistic = COUNTED_BY[type];
    return statistic ? Math.ceil(byPlayer.get(player)?.[keyOf(statistic, target)] ?? 0) : 0;
  };
}

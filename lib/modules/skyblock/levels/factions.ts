import { count, countDistinct, eq, inArray, or, sql } from "drizzle-orm";
import type { Db } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { factionLevel } from "../scoring/curve";
import { bridges, islands, skyPlayers } from "../tables";
import { FACTIONS, type Faction } from "../world/factions";

export interface FactionSheet {
  faction: Faction;
  level: number;
  /** The sum of its islands' levels. An island counts once, however many members it has. */
  islandLevels: number;
  /** How many more of those its next level needs. Null at the highest level. */
  missingLevels: number | null;
  members: number;
  islands: number;
  /** Null while it has no island. */
  meanLevel: number | null;
  /** Validated bridges. One that joins two factions counts for both. */
  bridges: number;
}

/** How many validated bridges each faction has, if it has any. */
export const bridgesByFaction = (db: Db) =>
  db
    .select({ faction: islands.faction, count: countDistinct(bridges.id) })
    .from(bridges)
    .innerJoin(islands, or(eq(islands.id, bridges.fromId), eq(islands.id, bridges.toId)))
    .where(eq(bridges.status, "validated"))
    .groupBy(islands.faction);

/** The four factions, in their usual order. Their levels are never stored, so they cannot lag. */
export async function factionSheets(db: Db, settings: SkyblockSettings): Promise<FactionSheet[]> {
  const { faction: ofIsland } = islands;
  const [people, land, spans] = await Promise.all([
    db
      .select({ faction: skyPlayers.faction, count: count() })
      .from(skyPlayers)
      .groupBy(skyPlayers.faction),
    db
      .select({ faction: ofIsland, count: count(), levels: sql`sum(level)`.mapWith(Number) })
      .from(islands)
      .where(inArray(islands.status, ["building", "ready"]))
      .groupBy(ofIsland),
    bridgesByFaction(db),
  ]);
  return FACTIONS.map((faction) => {
    const isOwn = (row: { faction: Faction | null }) => row.faction === faction;
    const { count: islandCount = 0, levels: islandLevels = 0 } = land.find(isOwn) ?? {};
    const level = factionLevel(islandLevels, settings);
    const nextAt = (level + 1) * settings.island_levels_per_faction_level;
    return {
      faction,
      level,
      islandLevels,
      missingLevels: level < settings.max_faction_level ? nextAt - islandLevels : null,
      members: people.find(isOwn)?.count ?? 0,
      islands: islandCount,
      meanLevel: islandCount > 0 ? islandLevels / islandCount : null,
      bridges: spans.find(isOwn)?.count ?? 0,
    };
  });
}

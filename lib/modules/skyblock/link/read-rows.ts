import { and, asc, gt, inArray, isNull, ne, type Column } from "drizzle-orm";
import { distinct, groupBy } from "@/module-kit/shared";
import type { Db } from "@/module-kit/site";
import type { SkyBridge, SkyIsland, SkyPlayer, Trip } from "../protocol";
import { bans, bridges, islands, members, skyPlayers, trips } from "../tables";

// The rows of the state, as the protocol has them. Without a list of ids, each function reads all.

const among = (column: Column, ids?: readonly unknown[]) => ids && inArray(column, ids);

export async function readIslands(db: Db, ids?: readonly number[]): Promise<SkyIsland[]> {
  if (ids?.length === 0) return [];
  const { id, faction, status, hasChest, level, zoneSide, anchors, isOpen, isPvp } = islands;
  const rows = await db
    .select({
      ...{ id, faction, status, hasChest, level, zoneSide, anchors, isOpen, isPvp },
      cell: { column: islands.column, row: islands.row },
      realms: { wanted: islands.realmsWanted, built: islands.realmsBuilt },
      scanRequest: islands.scanRequest,
      scanAnswered: islands.scanAnswered,
      savedAt: islands.savedAt,
    })
    .from(islands)
    .where(among(id, ids))
    .orderBy(asc(id));
  const allMembers = await db
    .select({ island: members.islandId, uuid: members.player, role: members.role })
    .from(members)
    .where(among(members.islandId, ids))
    .orderBy(asc(members.player));
  const allBans = await db
    .select({ island: bans.islandId, uuid: bans.player })
    .from(bans)
    .where(among(bans.islandId, ids))
    .orderBy(asc(bans.player));
  const membersOf = groupBy(allMembers, ({ island }) => island);
  const bansOf = groupBy(allBans, ({ island }) => island);
  return rows.map((row) => ({
    ...row,
    savedAt: row.savedAt?.toISOString() ?? null,
    members: membersOf.get(row.id)?.map(({ uuid, role }) => ({ uuid, role })) ?? [],
    banned: bansOf.get(row.id)?.map(({ uuid }) => uuid) ?? [],
  }));
}

export async function readBridges(db: Db, ids?: readonly number[]): Promise<SkyBridge[]> {
  if (ids?.length === 0) return [];
  const rows = await db
    .select()
    .from(bridges)
    .where(and(ne(bridges.status, "closed"), among(bridges.id, ids)))
    .orderBy(asc(bridges.id));
  return rows.map(({ id, fromId: from, toId: to, status, attempt, attemptAnswered, verdict }) => {
    const isValidated = status === "validated";
    const deck =
      isValidated && verdict?.result === "valid"
        ? { minY: verdict.minY, maxY: verdict.maxY }
        : null;
    return { id, from, to, status: isValidated ? status : "site", attempt, attemptAnswered, deck };
  });
}

/** A player who has no row has the defaults. */
export async function readPlayers(
  db: Db,
  spared: readonly string[],
  uuids?: readonly string[],
): Promise<SkyPlayer[]> {
  if (uuids?.length === 0) return [];
  const { player, faction, hidesBorder } = skyPlayers;
  const rows = await db
    .select({ player, faction, hidesBorder })
    .from(skyPlayers)
    .where(among(player, uuids));
  const rowOf = new Map(rows.map((row) => [row.player, row]));
  return distinct(uuids ?? [...rowOf.keys(), ...spared]).map((uuid) => ({
    uuid,
    faction: rowOf.get(uuid)?.faction ?? null,
    hidesBorder: rowOf.get(uuid)?.hidesBorder ?? false,
    isExempt: spared.includes(uuid),
  }));
}

export async function readTrips(db: Db, now: Date): Promise<Trip[]> {
  const rows = await db
    .select()
    .from(trips)
    .where(and(isNull(trips.result), gt(trips.expiresAt, now)))
    .orderBy(asc(trips.id));
  return rows.map(({ id, player, islandId: island, realm, setsSpawn }) => ({
    id,
    player,
    to: island === null ? null : { island, realm },
    setsSpawn,
  }));
}

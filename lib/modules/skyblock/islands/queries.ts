import { and, asc, desc, eq, getTableColumns, gt, sql } from "drizzle-orm";
import { playerColumns, players, type Db } from "@/module-kit/site";
import { MAX_INT, ROLES } from "../protocol";
import { bans, invitations, islands, members, skyPlayers, trips } from "../tables";

/** Its owner, or its founder once it has no members. Join `players` on this to name an island. */
export const ownerOfIsland = sql<string>`coalesce(
  (select owning.player from ${members} as owning
    where owning.island_id = ${islands.id} and owning.role = 'OWNER'),
  ${islands.founder})`;

export const namedIslands = (db: Db) =>
  db
    .select({ ...getTableColumns(islands), owner: playerColumns })
    .from(islands)
    .innerJoin(players, eq(players.uuid, ownerOfIsland));

export type NamedIsland = Awaited<ReturnType<typeof namedIslands>>[number];

/** An island in any status. */
export async function findIsland(db: Db, id: number): Promise<NamedIsland | undefined> {
  if (id > MAX_INT) return undefined;
  const [island] = await namedIslands(db).where(eq(islands.id, id));
  return island;
}

/** The player's island, and their role on it. */
export async function membershipOf(db: Db, player: string) {
  const [member] = await db.select().from(members).where(eq(members.player, player));
  const island = member && (await findIsland(db, member.islandId));
  return island && { island, role: member.role, hasSpawn: member.hasSpawn };
}

export type Membership = NonNullable<Awaited<ReturnType<typeof membershipOf>>>;

export async function skyPlayerOf(db: Db, player: string): Promise<typeof skyPlayers.$inferSelect> {
  const [row] = await db.select().from(skyPlayers).where(eq(skyPlayers.player, player));
  const newcomer = { faction: null, joinedAt: null, lastCreatedAt: null };
  return row ?? { player, ...newcomer, hidesBorder: false, hidesQuests: false, hasHadChest: false };
}

/** The owner comes first, then the co-owners. */
export async function membersOf(db: Db, island: number) {
  const found = await db
    .select({ ...playerColumns, role: members.role, joinedAt: members.joinedAt })
    .from(members)
    .innerJoin(players, eq(players.uuid, members.player))
    .where(eq(members.islandId, island))
    .orderBy(asc(members.joinedAt), asc(players.name));
  return found.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

export const bansOf = (db: Db, island: number) =>
  db
    .select({ ...playerColumns, bannedAt: bans.bannedAt })
    .from(bans)
    .innerJoin(players, eq(players.uuid, bans.player))
    .where(eq(bans.islandId, island))
    .orderBy(desc(bans.bannedAt), asc(players.name));

export const isBanned = async (db: Db, island: number, player: string): Promise<boolean> =>
  (await db.$count(bans, and(eq(bans.islandId, island), eq(bans.player, player)))) > 0;

/** The players whom an island has invited, and who can still accept. */
export const invitationsFrom = (db: Db, island: number, now: Date) =>
  db
    .select({ ...playerColumns, expiresAt: invitations.expiresAt })
    .from(invitations)
    .innerJoin(players, eq(players.uuid, invitations.player))
    .where(and(eq(invitations.islandId, island), gt(invitations.expiresAt, now)))
    .orderBy(desc(invitations.expiresAt));

/** The invitations that a player can still accept, the latest first. */
export const invitationsTo = (db: Db, player: string, now: Date) =>
  db
    .select({
      island: {
        id: islands.id,
        name: islands.name,
        faction: islands.faction,
        level: islands.level,
      },
      owner: playerColumns,
      invitedBy: invitations.invitedBy,
      expiresAt: invitations.expiresAt,
    })
    .from(invitations)
    .innerJoin(islands, eq(islands.id, invitations.islandId))
    .innerJoin(players, eq(players.uuid, ownerOfIsland))
    .where(and(eq(invitations.player, player), gt(invitations.expiresAt, now)))
    .orderBy(desc(invitations.expiresAt), desc(islands.id));

/** What has become of the player's latest teleport. */
export async function lastTripOf(db: Db, player: string, now: Date) {
  const [trip] = await db.select().from(trips).where(eq(trips.player, player));
  if (!trip) return undefined;
  const unanswered = trip.expiresAt > now ? ("waiting" as const) : ("lapsed" as const);
  return { ...trip, result: trip.result ?? unanswered };
}

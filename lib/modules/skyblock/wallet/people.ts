import { and, desc, eq, inArray, isNotNull, ne, not, or, sql, type SQL } from "drizzle-orm";
import { playerColumns, players, searchPlayers } from "@/module-kit/site";
import type { Db } from "@/module-kit/site";
import { coinsWithEscrow } from "../rewards/wallets";
import { members, skyPlayers } from "../tables";

/** Null if they are not shown. Someone who only plays cards has never made theirs public. */
const shownCoins = sql<
  string | null
>`case when not ${players.private} and ${skyPlayers.faction} is not null
  then ${coinsWithEscrow(players.uuid)} end`.mapWith((cents): number | null => Number(cents));

const people = (db: Db, where: SQL | undefined) =>
  db
    .select({ ...playerColumns, faction: skyPlayers.faction, coins: shownCoins })
    .from(players)
    .leftJoin(skyPlayers, eq(skyPlayers.player, players.uuid))
    .leftJoin(members, eq(members.player, players.uuid))
    .where(where);

export type Person = Awaited<ReturnType<typeof people>>[number];

/** These players, in the same order, with the balances that anyone may see. */
export async function peopleNamed(db: Db, uuids: readonly string[]): Promise<Person[]> {
  const found = await people(db, inArray(players.uuid, [...uuids]));
  return uuids.flatMap((uuid) => found.find((one) => one.uuid === uuid) ?? []);
}

export async function searchPeople(db: Db, search: string, limit: number): Promise<Person[]> {
  const found = await searchPlayers(db, search, limit);
  return peopleNamed(
    db,
    found.map(({ uuid }) => uuid),
  );
}

/** Whom a player may want to pay: those online, then their island, then the rest of SkyBlock. */
export function likelyPayees(
  db: Db,
  player: string,
  online: readonly string[],
  { offset, limit }: { offset: number; limit: number },
): Promise<Person[]> {
  const isOnline = sql`${players.uuid} = any(${`{${online.join()}}`}::uuid[])`;
  const ownIsland = sql`(select own.island_id from ${members} as own where own.player = ${player})`;
  const isMate = sql`coalesce(${members.islandId} = ${ownIsland}, false)`;
  const isAround = or(isOnline, isNotNull(skyPlayers.faction));
  return people(db, and(ne(players.uuid, player), not(players.frozen), isAround))
    .orderBy(desc(isOnline), desc(isMate), sql`lower(${players.name})`, players.uuid)
    .offset(offset)
    .limit(limit);
}

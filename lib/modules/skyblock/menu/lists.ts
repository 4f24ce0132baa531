// The lists from which a player picks someone, or an island.
import { and, desc, eq, gt, isNotNull, isNull, ne, notExists, or, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { playerColumns, players, type Db } from "@/module-kit/site";
import { namedIslands } from "../islands/queries";
import { bans, invitations, islands, members, skyPlayers, type Island } from "../tables";
import type { Faction } from "../world/factions";
import type { Window } from "./screens";

const isAmong = (uuids: readonly string[]) =>
  sql`${players.uuid} = any(${`{${uuids.join()}}`}::uuid[])`;

const isNotBanned = (db: Db, island: number | AnyPgColumn, player: string | AnyPgColumn) =>
  notExists(
    db
      .select()
      .from(bans)
      .where(and(eq(bans.islandId, island), eq(bans.player, player))),
  );

const takesVisitor = (db: Db, player: string) =>
  and(eq(islands.status, "ready"), islands.isOpen, isNotBanned(db, islands.id, player));

const people = (db: Db, where: SQL | undefined, { offset, limit }: Window, ...first: SQL[]) =>
  db
    .select({ ...playerColumns, island: islands.id, level: islands.level })
    .from(players)
    .leftJoin(skyPlayers, eq(skyPlayers.player, players.uuid))
    .leftJoin(members, eq(members.player, players.uuid))
    .leftJoin(islands, eq(islands.id, members.islandId))
    .where(where)
    .orderBy(...first, sql`lower(${players.name})`, players.uuid)
    .offset(offset)
    .limit(limit);

export const factionPeople = (db: Db, faction: Faction, window: Window) =>
  people(db, eq(skyPlayers.faction, faction), window);

/** The players online who could accept an invitation, and have none from this island yet. */
export function invitable(db: Db, island: Island, online: string[], now: Date, window: Window) {
  const { islandId, player, expiresAt } = invitations;
  const open = db
    .select()
    .from(invitations)
    .where(and(eq(islandId, island.id), eq(player, players.uuid), gt(expiresAt, now)));
  const isOfFaction = or(isNull(skyPlayers.faction), eq(skyPlayers.faction, island.faction));
  const isFree = and(isNull(members.player), notExists(open));
  const isWelcome = isNotBanned(db, island.id, players.uuid);
  return people(db, and(isAmong(online), isFree, isOfFaction, isWelcome), window);
}

/** Those online come first. The other players of SkyBlock follow, since a pest may have just left. */
export function bannable(db: Db, island: number, online: string[], window: Window) {
  const isStranger = or(isNull(members.player), ne(members.islandId, island));
  const isAround = or(isAmong(online), isNotNull(skyPlayers.faction));
  const where = and(isStranger, isAround, isNotBanned(db, island, players.uuid));
  return people(db, where, window, desc(isAmong(online)));
}

/** The other players online whose island this one may visit. */
export const hostsOnline = (db: Db, player: string, online: string[], window: Window) =>
  people(db, and(isAmong(online), ne(players.uuid, player), takesVisitor(db, player)), window);

/** The highest levels come first, after the island numbered `first`. */
export const visitable = (db: Db, player: string, { offset, limit }: Window, first = 0) =>
  namedIslands(db)
    .where(takesVisitor(db, player))
    .orderBy(desc(eq(islands.id, first)), desc(islands.points), islands.id)
    .offset(offset)
    .limit(limit);

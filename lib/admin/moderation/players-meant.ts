import { and, desc, eq, ne, sql } from "drizzle-orm";
import type { LogQuery } from "@/lib/contracts/protocol/operations";
import {
  findPlayer,
  foldedName,
  playerColumns,
  searchPlayers,
  type Player,
} from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Db } from "@/lib/platform/db/database";
import { preparedQuery } from "@/lib/platform/db/statement";

export const MAX_PLAYERS_MEANT = 20;
const MAX_TWINS = 4;

/**
 * Staff may search by part of a name. API clients may not, since a program could then act on the
 * operations of the wrong player.
 */
export type LogSearch = LogQuery & { acceptsPartOfName?: boolean };

/** Finds the player with exactly this name, or else the players whose names contain it. */
export async function playersMeant(db: Db, who: string, acceptsPart = true): Promise<Player[]> {
  const named = await findPlayer(db, who);
  if (named) return [named];
  return acceptsPart ? searchPlayers(db, who, MAX_PLAYERS_MEANT) : [];
}

const readTwins = preparedQuery((db) =>
  db
    .select(playerColumns)
    .from(players)
    .where(and(eq(foldedName, sql.placeholder("name")), ne(players.uuid, sql.placeholder("uuid"))))
    .orderBy(desc(players.namedAt))
    .limit(MAX_TWINS),
);

/** The other players who have the same name, in any case. The latest to take it comes first. */
export const twinsOf = (db: Db, { name, uuid }: Player): Promise<Player[]> =>
  readTwins(db, { name: name.toLowerCase(), uuid });

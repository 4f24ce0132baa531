import type { LogQuery } from "@/lib/contracts/protocol/operations";
import { findPlayer, searchPlayers, type Player } from "@/lib/core/players/queries";
import type { Db } from "@/lib/platform/db/database";

export const MAX_PLAYERS_MEANT = 20;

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

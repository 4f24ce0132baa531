import type { LogQuery } from "@/lib/contracts/protocol/operations";
import { findPlayer, searchPlayers, type Player } from "@/lib/core/players/queries";
import type { Db } from "@/lib/platform/db/database";

export const MAX_PLAYERS_MEANT = 20;

/** Staff may type part of a name. A program may not, since it would act on a stranger's rows. */
export type LogSearch = LogQuery & { acceptsPartOfName?: boolean };

/** The player who has this very name, or else those whose names contain it. */
export async function playersMeant(db: Db, who: string, acceptsPart = true): Promise<Player[]> {
  const named = await findPlayer(db, who);
  if (named) return [named];
  return acceptsPart ? searchPlayers(db, who, MAX_PLAYERS_MEANT) : [];
}

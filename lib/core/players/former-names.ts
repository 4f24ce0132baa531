import { desc, eq, sql, type SQL } from "drizzle-orm";
import { PLAYER_NAME_PATTERN } from "@/lib/contracts/minecraft/identity";
import type { Db } from "@/lib/platform/db/database";
import { playerColumns, type Player } from "./queries";
import { formerNames, players } from "./tables";

/**
 * A `with` step that records the old names, for a statement that renames players. `renamed` selects
 * each UUID and its new name.
 */
export const keepFormerNames = (renamed: SQL, now: SQL) => sql`
  insert into former_names (name, player, left_at)
  select lower(players.name), uuid, ${now}
  from players join (${renamed}) as renamed using (uuid)
  where lower(players.name) <> lower(renamed.name)
  on conflict (name, player) do update set left_at = excluded.left_at`;

/**
 * Finds the player who last gave up this name. Use it only for URLs: a deal or a grant must use the
 * current name.
 */
export async function findFormerHolder(db: Db, name: string): Promise<Player | undefined> {
  if (!PLAYER_NAME_PATTERN.test(name)) return undefined;
  const [player] = await db
    .select(playerColumns)
    .from(formerNames)
    .innerJoin(players, eq(players.uuid, formerNames.player))
    .where(eq(formerNames.name, name.toLowerCase()))
    .orderBy(desc(formerNames.leftAt))
    .limit(1);
  return player;
}

import { eq, inArray } from "drizzle-orm";
import { distinct } from "@/module-kit/shared";
import { players, type Tx } from "@/module-kit/site";
import { members, skyPlayers } from "../tables";

/**
 * Locks the players of a batch as `lockPlayers` does, but leaves out those whom the site does not
 * know. A refusal would hold up everyone else's work behind theirs.
 */
export async function lockWorkers(tx: Tx, uuids: readonly string[]) {
  const rows = await tx
    .select({
      player: players.uuid,
      faction: skyPlayers.faction,
      joinedAt: skyPlayers.joinedAt,
      island: members.islandId,
    })
    .from(players)
    .leftJoin(skyPlayers, eq(skyPlayers.player, players.uuid))
    .leftJoin(members, eq(members.player, players.uuid))
    .where(inArray(players.uuid, distinct(uuids)))
    .orderBy(players.uuid)
    .for("no key update", { of: players });
  return new Map(rows.map((row) => [row.player, row]));
}

export type Workers = Awaited<ReturnType<typeof lockWorkers>>;

import { and, eq, ne, or } from "drizzle-orm";
import type { Turn } from "@/module-kit/site";
import { markChanged } from "../store/changes";
import { bridges, invitations, islands, members, trips, type Island } from "../tables";

/**
 * Frees an island's members and closes its bridges. Its row still holds the cell: until the server
 * has cleared it, or for as long as it is `kept`. Returns the players who were freed.
 */
export async function endIsland(
  { tx, now }: Turn,
  island: Island,
  status: "clearing" | "kept",
): Promise<string[]> {
  const { id } = island;
  const freed = await tx.delete(members).where(eq(members.islandId, id)).returning();
  const formerMembers =
    freed.length > 0
      ? freed.map(({ player, role }) => ({ uuid: player, role }))
      : island.formerMembers;
  await tx.update(islands).set({ status, endedAt: now, formerMembers }).where(eq(islands.id, id));
  await tx.delete(invitations).where(eq(invitations.islandId, id));
  await tx.delete(trips).where(eq(trips.islandId, id));
  const closed = await tx
    .update(bridges)
    .set({ status: "closed", closedAt: now })
    .where(and(or(eq(bridges.fromId, id), eq(bridges.toId, id)), ne(bridges.status, "closed")))
    .returning();

  const players = freed.map(({ player }) => player);
  await markChanged(tx, {
    islands: [id, ...closed.flatMap(({ fromId, toId }) => [fromId, toId])],
    bridges: closed.map((bridge) => bridge.id),
    players,
  });
  return players;
}

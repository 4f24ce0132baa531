import { eq } from "drizzle-orm";
import type { Turn } from "@/module-kit/site";
import { placeIsland } from "../islands/create";
import { markChanged } from "../store/changes";
import type { Sky } from "../store/sky";
import { bans, invitations, islands, members, trips, type Island } from "../tables";

/**
 * The cell of a new island already has blocks, as it does if the site was restored from before
 * somebody built there. Those blocks are kept for staff, and the players get the next free cell.
 */
export async function moveOn(turn: Turn, sky: Sky, island: Island, buildTrouble: string) {
  const { tx, now } = turn;
  const { id, faction, founder, hasChest, name, isOpen, isPvp } = island;
  const next = await placeIsland(turn, sky, { faction, founder, hasChest });
  await tx.update(islands).set({ name, isOpen, isPvp }).where(eq(islands.id, next.id));
  for (const table of [members, bans, invitations, trips])
    await tx.update(table).set({ islandId: next.id }).where(eq(table.islandId, id));
  await tx
    .update(islands)
    .set({ status: "kept", endedAt: now, formerMembers: [], name: null, buildTrouble })
    .where(eq(islands.id, id));
  await markChanged(tx, { islands: [id, next.id] });
}

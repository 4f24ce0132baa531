import { and, eq, isNull } from "drizzle-orm";
import type { Turn } from "@/module-kit/site";
import { placeIsland } from "../islands/create";
import { markChanged } from "../store/changes";
import type { Sky } from "../store/sky";
import { bans, invitations, islands, members, trips, type Island } from "../tables";
import type { Realm } from "../world/realms";

/**
 * The cell of a new island already has blocks, as it does if the site was restored from before
 * somebody built there. Those blocks are kept for staff, and the players get the next free cell.
 */
async function moveOn(turn: Turn, sky: Sky, island: Island, buildTrouble: string) {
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

/** The platform is no longer wanted, until a member asks for it again. */
async function giveUp({ tx }: Turn, island: Island, realm: Realm, buildTrouble: string) {
  const realmsWanted = island.realmsWanted.filter((wanted) => wanted !== realm);
  await tx.update(islands).set({ realmsWanted, buildTrouble }).where(eq(islands.id, island.id));
  await tx
    .update(trips)
    .set({ result: "failed" })
    .where(and(eq(trips.islandId, island.id), eq(trips.realm, realm), isNull(trips.result)));
  await markChanged(tx, { islands: [island.id] });
}

/** Staff asked for a starter island again, in a cell that turns out to have blocks. They stay. */
async function leaveStanding({ tx }: Turn, { id, realmsWanted }: Island) {
  await tx.update(islands).set({ realmsBuilt: realmsWanted }).where(eq(islands.id, id));
  await markChanged(tx, { islands: [id] });
}

export async function recordBlocked(
  turn: Turn,
  sky: Sky,
  island: Island,
  realm: Realm,
  detail: string,
) {
  if (realm === "sky" && island.status === "building") await moveOn(turn, sky, island, detail);
  else if (island.status !== "ready") return false;
  else if (realm === "sky") await leaveStanding(turn, island);
  else await giveUp(turn, island, realm, detail);
  return true;
}

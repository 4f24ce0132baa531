import { and, eq } from "drizzle-orm";
import { addMs, MINUTE_MS } from "@/module-kit/shared";
import { requirePlayer, type Tx } from "@/module-kit/site";
import { openRealms } from "../settings";
import { isAvailable } from "../store/availability";
import { markChanged, markTrip } from "../store/changes";
import { sparedPlayers } from "../store/spared";
import { islands, trips, type Island } from "../tables";
import type { Realm } from "../world/realms";
import { skyCommand, type SkyTurn } from "./command";
import { findIsland, isBanned, membershipOf } from "./queries";
import { refuse } from "./refusals";
import { requireRole } from "./roles";

/** A teleport that came later than this would take its player by surprise. */
const TRIP_MS = MINUTE_MS;
const TRIP_WITH_BUILDING_MS = 3 * MINUTE_MS;

type Destination = { island: Island; realm: Realm; setsSpawn: boolean } | null;

export async function startTrip({ tx, player, now }: SkyTurn, to: Destination) {
  if (!(await isAvailable(tx))) throw refuse("sky_unavailable");
  const isBuilt = !to || to.island.realmsBuilt.includes(to.realm);
  const expiresAt = addMs(now, isBuilt ? TRIP_MS : TRIP_WITH_BUILDING_MS);
  await tx.delete(trips).where(eq(trips.player, player));
  const [trip] = await tx
    .insert(trips)
    .values({
      player,
      islandId: to?.island.id,
      realm: to?.realm,
      setsSpawn: to?.setsSpawn,
      expiresAt,
    })
    .returning({ id: trips.id });
  if (!trip) throw new Error("The trip was not stored.");
  await markTrip(tx, player);
  return { trip: trip.id, isBuilt };
}

/** Calls off a player's teleport to an island where they are no longer welcome. */
export async function cancelTrip(tx: Tx, island: number, player: string): Promise<void> {
  await tx.delete(trips).where(and(eq(trips.player, player), eq(trips.islandId, island)));
}

// Staff freeze what a player owns, and not where they stand.
const TRAVEL = { isOpenToFrozen: true };

/** The first trip to the Nether or the End has the island's platform built there. */
export const goHome = skyCommand(
  "home",
  async (turn, { realm }) => {
    const { tx, sky } = turn;
    if (!openRealms(sky.settings).includes(realm))
      throw refuse(realm === "nether" ? "sky_nether_closed" : "sky_end_closed");
    const { island, hasSpawn } = await requireRole(tx, turn.player, "MEMBER");
    if (!island.realmsWanted.includes(realm)) {
      if (island.status !== "ready") throw refuse("sky_not_ready");
      const realmsWanted = [...island.realmsWanted, realm];
      await tx.update(islands).set({ realmsWanted }).where(eq(islands.id, island.id));
      await markChanged(tx, { islands: [island.id] });
    }
    // Only the first arrival sets the spawn point, so that a bed keeps its effect.
    const setsSpawn = realm === "sky" && !hasSpawn;
    return { island: island.id, ...(await startTrip(turn, { island, realm, setsSpawn })) };
  },
  TRAVEL,
);

export async function islandOfPlayer(tx: Tx, nameOrUuid: string): Promise<Island> {
  const theirs = await membershipOf(tx, (await requirePlayer(tx, nameOrUuid)).uuid);
  if (!theirs) throw refuse("sky_other_has_no_island");
  return theirs.island;
}

async function requireWelcome({ tx, player, sky }: SkyTurn, island: Island): Promise<void> {
  if (island.status === "clearing") throw refuse("sky_unknown_island");
  if (island.status === "building") throw refuse("sky_not_ready");
  if ((await sparedPlayers(tx, sky.settings)).includes(player)) return;
  if (island.status === "kept") throw refuse("sky_unknown_island");
  if ((await membershipOf(tx, player))?.island.id === island.id) return;
  if (await isBanned(tx, island.id, player)) throw refuse("sky_banned");
  if (!island.isOpen) throw refuse("sky_closed");
}

export const visitIsland = skyCommand(
  "visit",
  async (turn, { island: id, player = "" }) => {
    const island = id ? await findIsland(turn.tx, id) : await islandOfPlayer(turn.tx, player);
    if (!island) throw refuse("sky_unknown_island");
    await requireWelcome(turn, island);
    const trip = await startTrip(turn, { island, realm: "sky", setsSpawn: false });
    return { island: island.id, ...trip };
  },
  TRAVEL,
);

/** Goes back to the server's own world. */
export const leaveSky = skyCommand("leave_sky", (turn) => startTrip(turn, null), TRAVEL);

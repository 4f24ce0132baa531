import type { SkyIsland, Trip } from "@/lib/modules/skyblock/protocol";
import { isInside } from "@/lib/modules/skyblock/world/grid";
import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import { livingPlayers, placeOf, type Place } from "@/module-kit/bridge";
import { isVoid, placeBlocks, starterOf } from "../ground/blocks";
import { withChunks } from "../ground/forced-chunks";
import { markFor, readMark, writeMark } from "../ground/marks";
import { coreOf, plotOf, type Plot } from "../ground/plot";
import { mirrorNow } from "../guard";
import type { Works } from "../yard";
import { findLanding } from "./landing";
import { breakFall, giveSpawnBack, isInRealms, noteOrigin, sendBack } from "./origins";

/** All but the first two are keys of the messages `skyblock.trips`. */
export type Ending = "done" | "offline" | "dead" | "gone" | "unsafe" | "late" | "refused" | "cut";

/** Writes in the journal that the trip is being made. No teleport may be sent before it. */
type Depart = () => Promise<void>;

/** A world from a backup may be older than an island. The island then starts again, with no chest. */
async function restoreIfLost({ sky }: Works, island: SkyIsland, plot: Plot): Promise<void> {
  if ((await readMark(plot)) !== null || !(await isVoid(plot, coreOf(plot)))) return;
  await placeBlocks(plot, starterOf(plot));
  await writeMark(plot, markFor(island));
  sky.bridge.log(`Island ${island.id} was not in the world, so its starter blocks are back.`);
}

function isOn({ realm, area }: Plot, place: Place | null): boolean {
  if (place?.dimension !== DIMENSIONS[realm]) return false;
  return isInside(area, { x: place.position[0], z: place.position[2] });
}

async function land(works: Works, trip: Trip, island: SkyIsland, plot: Plot, depart: Depart) {
  const [{ game }, { player, setsSpawn }] = [plot, trip];
  if (island.status === "ready") await restoreIfLost(works, island, plot);
  const landing = await findLanding(plot);
  if (!landing) return "unsafe";
  if (!(await noteOrigin(works, game, player, setsSpawn ? island.id : undefined))) return "offline";
  // Otherwise the data pack could send the player back, from an island that it thinks closed.
  await mirrorNow(works.sky);
  await depart();
  await breakFall(game, player);
  await game.run(game.as(player, "tp @s ~ ~ ~", landing));
  // On Paper, a plugin can cancel a teleport that the game reports as made.
  if (!isOn(plot, await placeOf(game, player))) return "refused";
  if (setsSpawn) await game.run(game.as(player, "spawnpoint @s ~ ~ ~", landing));
  return "done";
}

async function leave(works: Works, { player, setsSpawn }: Trip, depart: Depart): Promise<Ending> {
  const { game } = works.world;
  const isAway = async () => isInRealms(await placeOf(game, player));
  await depart();
  // A player who is not in the realms stays where they are, or this would be a free teleport.
  if (await isAway()) await sendBack(works, game, player);
  if (setsSpawn) await giveSpawnBack(works, game, player);
  return (await isAway()) ? "refused" : "done";
}

export async function makeTrip(works: Works, trip: Trip, depart: Depart): Promise<Ending> {
  const { sky, state, world } = works;
  if (!(await livingPlayers(world.game)).includes(trip.player))
    return sky.bridge.online.has(trip.player) ? "dead" : "offline";
  if (!trip.to) return leave(works, trip, depart);
  const island = state.islands.get(trip.to.island);
  if (!island || island.status === "clearing") return "gone";
  const plot = plotOf(world.game, state, island, trip.to.realm);
  return withChunks(sky.bridge, plot, { area: coreOf(plot), needs: "blocks" }, () =>
    land(works, trip, island, plot, depart),
  );
}

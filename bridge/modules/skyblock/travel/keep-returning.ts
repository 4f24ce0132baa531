import { isOn, keepDoing, livingPlayers, nextSave, pause, placeOf } from "@/module-kit/bridge";
import type { Game } from "@/module-kit/bridge";
import { releaseOldChunks } from "../ground/forced-chunks";
import { withdrawObstacles } from "../ground/obstacles";
import { switchOff } from "../guard";
import { hostingOf } from "../session";
import type { Wanted } from "../state";
import type { Yard } from "../yard";
import { giveSpawnBack, isInRealms, sendBack } from "./origins";

/** There are no rules to give the time between two saves while the module is off. */
const SAVE_SECONDS = 30;

/** Those among the players who are online and alive. The game cannot move the others. */
async function reachable({ sky }: Yard, game: Game, uuids: string[]): Promise<string[]> {
  const online = uuids.filter((uuid) => sky.bridge.online.has(uuid));
  if (online.length === 0) return [];
  return (await livingPlayers(game)).filter((uuid) => online.includes(uuid));
}

/** A player who is no longer on an island must not respawn in its cell. */
async function freeSpawns(yard: Yard, game: Game, { islands }: Wanted): Promise<void> {
  const { origins } = yard.journal.state;
  const former = [...yard.sky.bridge.online.keys()].filter((uuid) => {
    const spawn = origins[uuid]?.spawn;
    return spawn && !islands.get(spawn.island)?.members.some((member) => member.uuid === uuid);
  });
  for (const uuid of await reachable(yard, game, former)) {
    const spawn = origins[uuid]?.spawn;
    await giveSpawnBack(yard, game, uuid);
    const origin = origins[uuid];
    if (origin && origin.spawn === spawn && (await placeOf(game, uuid))) delete origin.spawn;
    await yard.journal.save();
  }
}

/** Undoes SkyBlock's effects, once. A player who is absent gets their turn when they next join. */
async function bringBack(yard: Yard, game: Game, isOver: () => boolean): Promise<void> {
  const { sky, journal } = yard;
  const players = await reachable(yard, game, Object.keys(journal.state.origins));
  if (players.length === 0 && !journal.state.hasHosted) return;
  withdrawObstacles(sky.bridge);
  await releaseOldChunks(game);
  const back: string[] = [];
  for (const uuid of players) {
    await giveSpawnBack(yard, game, uuid);
    if (isInRealms(await placeOf(game, uuid))) await sendBack(yard, game, uuid);
    // A player who has left meanwhile may have been missed.
    if (await placeOf(game, uuid)) back.push(uuid);
  }
  // This comes after the teleports, since the data pack then sends everyone to the world's spawn.
  if (journal.state.hasHosted) await switchOff(sky, game);
  // The world is saved first. Otherwise a crash could strand a player whose origin is forgotten.
  const request = { seconds: () => SAVE_SECONDS, isWanted: isOver };
  if (!(await nextSave(sky.bridge, game, request)) || !isOver()) return;
  for (const uuid of back) Reflect.deleteProperty(journal.state.origins, uuid);
  journal.state.hasHosted = false;
  await journal.save();
}

/** Undoes what trips have done to players, once their island or SkyBlock itself is gone. */
export function keepReturning(yard: Yard): Promise<void> {
  const { sky } = yard;
  const { bridge } = sky;
  const isOver = () => (bridge.profile && !isOn(bridge, "skyblock")) || sky.isHost === false;
  return keepDoing(bridge, "bringing players back from islands", async () => {
    const hosting = hostingOf(sky);
    if (hosting) await freeSpawns(yard, hosting.world.game, hosting.state);
    else if (bridge.game && isOver()) await bringBack(yard, bridge.game, isOver);
    await pause(bridge.timing.pollMs * 2, bridge.stopping);
  });
}

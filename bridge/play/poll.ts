import { say } from "../chat/messages";
import type { Bridge } from "../context";
import { repairMark } from "../custody/attempts";
import type { Game } from "../game/game";
import { readRoster } from "../game/replies";
import type { Player } from "../journal";
import { pause } from "../pacing";
import { addSighting, countKills, fileTallies, findKillers, noteNewcomer } from "./kills";
import { addObjectives } from "./objectives";
import type { watchTriggers } from "./triggers";

/**
 * The most time that one round spends counting kills. On a crowded, lagging server, reading
 * everyone's kills at once would hold up players' commands.
 */
const COUNTING_MS = 1000;

/** Records who is online. Returns the players who have just joined, or whose name has changed. */
export function setRoster(bridge: Bridge, players: Player[]): Player[] {
  const before = bridge.online;
  const joined = players.filter(({ uuid, name }) => before.get(uuid)?.name !== name);
  if (joined.length === 0 && players.length === before.size) return [];
  bridge.online = new Map(players.map((player) => [player.uuid, player]));
  for (const player of joined) addSighting(bridge, player);
  bridge.roster.dispatchEvent(new Event("change"));
  return joined;
}

async function countSome(bridge: Bridge, game: Game, due: Set<string>): Promise<void> {
  const deadlineMs = performance.now() + COUNTING_MS;
  for (const uuid of due) {
    due.delete(uuid);
    const player = bridge.online.get(uuid);
    if (!player) continue;
    const isNew = bridge.turnedOff.has("kills")
      ? await noteNewcomer(bridge, player)
      : await countKills(bridge, game, player);
    if (isNew) await say(bridge, uuid, "welcome");
    if (performance.now() > deadlineMs) break;
  }
  await bridge.journal.save();
}

/**
 * Polls the game until the bridge stops. An idle round is three commands, however many are online.
 */
export async function pollGame(
  bridge: Bridge,
  game: Game,
  triggers: ReturnType<typeof watchTriggers>,
  unknownMobs: Set<string>,
): Promise<void> {
  const { timing, stopping, turnedOff } = bridge;
  const due = new Set<string>();
  let checked = { atMs: performance.now(), profile: undefined as Bridge["profile"] };
  while (!stopping.aborted) {
    const { profile } = bridge;
    const needsUpkeep =
      profile !== checked.profile || performance.now() - checked.atMs > timing.heartbeatMs;
    if (needsUpkeep) {
      checked = { atMs: performance.now(), profile };
      await addObjectives(bridge, game, unknownMobs);
      await repairMark(bridge, game);
    }
    // Ignore players until the site has sent its profile. Without the profile's messages, a new
    // player would miss their welcome.
    const joined = profile ? setRoster(bridge, await game.ask("list uuids", readRoster)) : [];
    await fileTallies(bridge);
    if (bridge.online.size > 0) {
      if (!turnedOff.has("commands")) {
        if (needsUpkeep || joined.length > 0) await triggers.enable(game);
        await triggers.poll(game);
      }
      for (const { uuid } of joined) due.add(uuid);
      if (!turnedOff.has("kills")) for (const uuid of await findKillers(game)) due.add(uuid);
      if (due.size > 0) await countSome(bridge, game, due);
    }
    await pause(timing.pollMs, stopping);
  }
}

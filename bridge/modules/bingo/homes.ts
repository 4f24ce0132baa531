import type { GameMatch } from "@/lib/modules/bingo/protocol";
import { aimAt, livingPlayers, placeOf, respawnOf, type Game } from "@/module-kit/bridge";
import { teamOf } from "./stage";
import type { Bingo } from "./state";

/**
 * Saves where a player stands and respawns, before Bingo changes either. A home that is already
 * saved is kept, since the player has not been back there. Returns false if the player has left.
 */
export async function noteHome({ state, save }: Bingo, game: Game, uuid: string): Promise<boolean> {
  if (!state.homes[uuid]) {
    const respawn = await respawnOf(game, uuid);
    // Read this last. It fails for a player who has left, whose respawn point would look absent.
    const stood = await placeOf(game, uuid);
    if (!stood) return false;
    state.homes[uuid] = { stood, respawn };
  }
  await save();
  return true;
}

/**
 * Gives players their own place and respawn point back, unless they are playing on `match`'s
 * terrain. Those who are offline or dead wait, because the game cannot teleport them.
 */
export async function sendHome(bingo: Bingo, game: Game, match: GameMatch | null): Promise<void> {
  const { bridge, state } = bingo;
  const due = Object.entries(state.homes).filter(
    ([uuid]) => bridge.online.has(uuid) && !(match?.freshTerrain && teamOf(match, uuid)),
  );
  if (due.length === 0) return;
  const living = await livingPlayers(game);
  const sent: string[] = [];
  for (const [uuid, { stood, respawn }] of due) {
    if (!living.includes(uuid)) continue;
    // No command removes a respawn point, so a player who had none gets the world's spawn.
    await aimAt(game, uuid, "spawnpoint", respawn);
    await aimAt(game, uuid, "tp", stood);
    sent.push(uuid);
  }
  if (sent.length === 0) return;
  // A player who has left or died meanwhile may have been missed, so their home is kept.
  const reached = (await livingPlayers(game)).filter((uuid) => sent.includes(uuid));
  // Save the world first. Otherwise a crash could strand a player after their home is forgotten.
  await game.run("save-all");
  for (const uuid of reached) Reflect.deleteProperty(state.homes, uuid);
  await bingo.save();
}

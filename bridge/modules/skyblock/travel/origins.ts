import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import { aimAt, placeOf, respawnOf, type Game, type Place } from "@/module-kit/bridge";
import type { Yard } from "../yard";

export const isInRealms = (place: Place | null): boolean =>
  Object.values(DIMENSIONS).some((dimension) => dimension === place?.dimension);

/**
 * Notes where a player stands in the server's own worlds, and their respawn point there if they
 * are about to get one on an island. Returns false if they have left. The caller saves the journal.
 */
export async function noteOrigin({ journal }: Yard, game: Game, uuid: string, spawnOn?: number) {
  const respawn = spawnOn === undefined ? null : await respawnOf(game, uuid);
  // Read this last. It fails for a player who has left, whose respawn point would look absent.
  const place = await placeOf(game, uuid);
  if (!place) return false;
  const origin = (journal.state.origins[uuid] ??= { stood: null });
  if (!isInRealms(place)) origin.stood = place;
  if (spawnOn !== undefined) {
    const before = isInRealms(respawn) ? (origin.spawn?.before ?? null) : respawn;
    origin.spawn = { island: spawnOn, before };
  }
  return true;
}

/** A teleport keeps the height that a player has fallen, and they would die of it on arrival. */
export const breakFall = (game: Game, uuid: string): Promise<string> =>
  game.run(game.as(uuid, "effect give @s minecraft:slow_falling 2 0 true"));

/** Takes a player back where they came from, or else to the world's spawn. */
export async function sendBack({ journal }: Yard, game: Game, uuid: string): Promise<void> {
  await breakFall(game, uuid);
  await aimAt(game, uuid, "tp", journal.state.origins[uuid]?.stood ?? null);
}

/**
 * Gives a player their own respawn point back, unless they have since slept outside the realms. No
 * command removes a respawn point, so one who had none gets the world's spawn.
 */
export async function giveSpawnBack({ journal }: Yard, game: Game, uuid: string): Promise<void> {
  const before = journal.state.origins[uuid]?.spawn?.before ?? null;
  if (isInRealms(await respawnOf(game, uuid))) await aimAt(game, uuid, "spawnpoint", before);
}

import { findPlayers, readEntityData, type Game } from "@/module-kit/bridge";
import type { Place } from "./state";

export const OVERWORLD = "minecraft:overworld";
const DIMENSION = /^[\w.-]+:[\w./-]+$/;

/** The UUIDs of the players who are online and alive. Unlike `@a`, `@e` leaves out the dead. */
export const livingPlayers = (game: Game): Promise<string[]> =>
  findPlayers(game, "@e[type=minecraft:player]", "");

/** Reads a list of three numbers. Null if the player or the list is not there. */
const readTriple = (game: Game, player: string, path: string) =>
  game.ask(`data get entity ${player} ${path}`, (reply): Place["position"] | null | undefined => {
    const found = /entity data: \[(?:I; )?([\dE.-]+)d?, ([\dE.-]+)d?, ([\dE.-]+)d?]/.exec(reply);
    if (found) return [Number(found[1]), Number(found[2]), Number(found[3])];
    return /No entity was found|Found no elements matching/.test(reply) ? null : undefined;
  });

const readValue = (game: Game, player: string, path: string) =>
  game.ask(`data get entity ${player} ${path}`, readEntityData);

/** Where a player stands. Null if they have left. */
export async function placeOf(game: Game, player: string): Promise<Place | null> {
  const position = await readTriple(game, player, "Pos");
  const dimension = await readValue(game, player, "Dimension");
  return position && dimension && DIMENSION.test(dimension) ? { dimension, position } : null;
}

/** Before 1.21.5, the game saves a respawn point as one field for each coordinate. */
async function readOldRespawn(game: Game, uuid: string): Promise<Place["position"] | null> {
  const read = (axis: string) => readValue(game, uuid, `Spawn${axis}`);
  const x = await read("X");
  return x === null ? null : [Number(x), Number(await read("Y")), Number(await read("Z"))];
}

/** A player's own respawn point, such as their bed. Null if they have none, or have left. */
export async function respawnOf(game: Game, uuid: string): Promise<Place | null> {
  // The fields changed in the same version as the syntax of texts.
  const isRecent = game.dialect.snbtTexts;
  const position = await (isRecent
    ? readTriple(game, uuid, "respawn.pos")
    : readOldRespawn(game, uuid));
  if (!position) return null;
  const path = isRecent ? "respawn.dimension" : "SpawnDimension";
  const dimension = (await readValue(game, uuid, path)) ?? OVERWORLD;
  return DIMENSION.test(dimension) ? { dimension, position } : null;
}

import { z } from "zod";
import type { Game } from "./game";
import { readEntityData } from "./replies";
import { findPlayers } from "./scoreboard";

export const placeField = z.object({
  dimension: z.string(),
  position: z.tuple([z.number(), z.number(), z.number()]),
});

export type Place = z.output<typeof placeField>;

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

/** A plugin or a data pack can take one of its worlds away while a player is elsewhere. */
const isGone = async (game: Game, { dimension }: Place) =>
  (await game.run(`execute in ${dimension} if dimension ${dimension}`)).includes(
    "Unknown dimension",
  );

/**
 * Sends a player, or their respawn point, to a place. With no such place, it takes the world's
 * spawn, which is where RCON's commands run.
 */
export async function aimAt(
  game: Game,
  uuid: string,
  verb: "tp" | "spawnpoint",
  place: Place | null,
) {
  if (!place || (await isGone(game, place))) return game.run(game.as(uuid, `${verb} @s ~ ~ ~`));
  // `spawnpoint` takes a block, but `tp` would move whole numbers to the middle of their block.
  const position = place.position.map((axis) => axis.toFixed(verb === "tp" ? 6 : 0)).join(" ");
  return game.run(game.as(uuid, `${verb} @s ${position}`, `in ${place.dimension}`));
}

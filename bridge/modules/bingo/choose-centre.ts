import type { Game } from "@/module-kit/bridge";
import { readBorder } from "./border";
import type { Bingo, Centre } from "./state";

// All the distances are in blocks.

/** How far a centre may be from the middle of the world, along each axis. */
const FARTHEST = 200_000;
/** The least distances from the middle of the world, and from earlier centres, if there is room. */
const FROM_MIDDLE = 10_000;
const FROM_OTHERS = 4000;
const FROM_BORDER = 500;
const FROM_OCEAN = 100;
const HALF_CHUNK = 8;

const DRAWS = 500;
/** Looking for an ocean holds up the game for a moment, so only a few places are tried. */
const OCEAN_SEARCHES = 8;

const distance = (a: Centre, b: Centre) => Math.hypot(a.x - b.x, a.z - b.z);
const middleOfChunk = (coordinate: number) => Math.floor(coordinate / 16) * 16 + HALF_CHUNK;

/**
 * Draws places that are far from the middle of the world and from every earlier centre. They are
 * random, so that no player can prepare the ground. In a small world, the distances shrink.
 */
export function* drawCentres(border: Centre & { radius: number }, used: readonly Centre[]) {
  const reach = Math.min(border.radius - FROM_BORDER, FARTHEST);
  if (reach < FROM_BORDER) return;
  const around = (middle: number) => middleOfChunk(middle + (2 * Math.random() - 1) * reach);
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const centre = { x: around(border.x), z: around(border.z) };
    const isNew = used.every((one) => distance(one, centre) >= Math.min(FROM_OTHERS, reach / 2));
    if (isNew && distance(border, centre) >= Math.min(FROM_MIDDLE, reach / 2)) yield centre;
  }
}

/** Whether a centre that was drawn earlier is still well inside the border. */
export async function isInsideBorder({ bridge }: Bingo, game: Game, { x, z }: Centre) {
  const border = await readBorder(bridge, game);
  if (!border) return false;
  const fromMiddle = Math.max(Math.abs(x - border.x), Math.abs(z - border.z));
  return fromMiddle <= border.radius - FROM_BORDER + HALF_CHUNK;
}

/** `locate` works out biomes from the world's seed, so it generates no terrain. */
async function isNearOcean(game: Game, centre: Centre): Promise<boolean> {
  const from = `positioned ${centre.x} 64 ${centre.z}`;
  const reply = await game.run(game.execute(from, "locate biome #minecraft:is_ocean"));
  const found = /\[(-?\d+), -?\d+, (-?\d+)]/.exec(reply);
  return !!found && distance(centre, { x: Number(found[1]), z: Number(found[2]) }) < FROM_OCEAN;
}

/**
 * Chooses a round's centre, on land if some is found before `isLate` returns true. Undefined if the
 * world has no room left, or if its border is unknown.
 */
export async function chooseCentre({ bridge, state }: Bingo, game: Game, isLate: () => boolean) {
  const border = await readBorder(bridge, game);
  if (!border) return undefined;
  let searches = 0;
  let atSea: Centre | undefined;
  for (const centre of drawCentres(border, state.centres)) {
    // A chunk that is already loaded has a player nearby, or belongs to the owner's own forceload.
    if (await game.passes(`if loaded ${centre.x} 0 ${centre.z}`)) continue;
    if (isLate() || ++searches > OCEAN_SEARCHES || !(await isNearOcean(game, centre)))
      return centre;
    atSea = centre;
  }
  return atSea;
}

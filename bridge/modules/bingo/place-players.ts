import { livingPlayers, OVERWORLD, placeOf, scoresOf, type Game } from "@/module-kit/bridge";
import { noteHome } from "./homes";
import { PLACED } from "./names";
import { roundMark, type Stage } from "./stage";
import type { Centre } from "./state";

/** How far from the centre players land, along each axis. It stays within the loaded chunks. */
const SPREAD = 16;

async function isAtCentre(game: Game, uuid: string, { x, z }: Centre): Promise<boolean> {
  const place = await placeOf(game, uuid);
  if (place?.dimension !== OVERWORLD) return false;
  return Math.hypot(place.position[0] - x, place.position[2] - z) <= 2 * SPREAD;
}

/**
 * `spreadplayers` finds ground that is neither liquid nor on fire. If there is none, as in a lake,
 * it fails without a word, and the player is put on the surface at the very centre.
 */
async function teleport(game: Game, uuid: string, { x, z }: Centre): Promise<void> {
  if (await game.run(game.as(uuid, `spreadplayers ${x} ${z} 0 ${SPREAD} false @s`))) return;
  const surface = `positioned ${x} 0 ${z} positioned over motion_blocking`;
  await game.run(game.as(uuid, "tp @s ~ ~ ~", surface));
}

/**
 * Brings players to the round's centre, and makes it their respawn point. That happens when they
 * enter the round, and again after each death. A dead player is brought once they have respawned.
 */
export async function placePlayers(stage: Stage, centre: Centre): Promise<void> {
  const { bingo, game, seated } = stage;
  const due = [...seated].filter(([, { isPlaced }]) => !isPlaced);
  if (due.length === 0) return;
  const living = await livingPlayers(game);
  for (const [uuid, seat] of due) {
    const scores = living.includes(uuid) && (await scoresOf(game, uuid));
    if (!scores) continue;
    const mark = roundMark(stage, uuid);
    seat.isPlaced = scores.get(PLACED) === mark;
    if (seat.isPlaced || !(await noteHome(bingo, game, uuid))) continue;
    if (!(await isAtCentre(game, uuid, centre))) await teleport(game, uuid, centre);
    // A plugin can cancel a teleport. The player then plays where they are, with their own bed.
    if (await isAtCentre(game, uuid, centre))
      await game.run(game.as(uuid, "spawnpoint @s ~ ~ ~", "at @s"));
    const placed = game.as(uuid, `scoreboard players set @s ${PLACED} ${mark}`);
    seat.isPlaced = Boolean(await game.run(placed));
  }
}

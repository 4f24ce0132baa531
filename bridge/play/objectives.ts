import { warn, type Bridge } from "../context";
import { idleTriggers, moduleTriggers } from "../controls";
import type { Game } from "../game/game";
import * as board from "../game/scoreboard";

const OWNER = "#journal";

const FIXED = {
  [board.STATE]: "dummy",
  [board.GUARDS]: "dummy",
  [board.KILLS]: "totalKillCount",
  [board.KILLS_SEEN]: "dummy",
  ...Object.fromEntries(Object.values(board.TRIGGERS).map((name) => [name, "trigger"])),
};

/** Adds the missing scoreboard objectives. Mobs that this game does not have go into `unknown`. */
export async function addObjectives(bridge: Bridge, game: Game, unknown: Set<string>) {
  const present = await board.listObjectives(game);
  for (const [name, criterion] of Object.entries(FIXED))
    if (!present.has(name)) await board.addObjective(game, name, criterion);
  for (const name of moduleTriggers(bridge).keys())
    if (!present.has(name)) await board.addObjective(game, name, "trigger");
  // The game would go on offering such a trigger, and keep its score until the module came back.
  for (const name of idleTriggers(bridge))
    if (present.has(name)) await board.removeObjective(game, name);
  const mobs = bridge.profile?.mobs ?? [];
  const untried = mobs.filter((mob) => !unknown.has(mob));
  const known = await board.addMobs(game, untried, present);
  for (const mob of untried) if (!known.includes(mob)) unknown.add(mob);
  const missed = mobs.filter((mob) => unknown.has(mob)).join(", ");
  warn(bridge, "unknown_mobs", !!missed && `This server has no such mob to count: ${missed}.`);
}

/**
 * Marks the scoreboard as belonging to this journal. If it belonged to another, the kill scores are
 * removed, so that kills which the lost journal had counted do not count again.
 */
export async function adoptScoreboard({ journal }: Bridge, game: Game): Promise<void> {
  if ((await board.getScore(game, OWNER, board.STATE)) === journal.state.id) return;
  for (const name of await board.listObjectives(game))
    if (board.mobOfObjective(name)) await board.removeObjective(game, name);
  await board.addObjective(game, board.STATE, "dummy");
  await board.setScore(game, OWNER, board.STATE, journal.state.id);
}

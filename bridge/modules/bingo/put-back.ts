import {
  holdSidebar,
  listObjectives,
  removeObjective,
  setRule,
  warn,
  type Game,
} from "@/module-kit/bridge";
import { OURS, SLOTS, TRIGGERS } from "./names";
import { listTeams } from "./set-up";
import type { Bingo } from "./state";

const WARNINGS = ["bingo_displays", "bingo_unknown_items", "bingo_teams"];

/**
 * Undoes the match's changes to the game, even if only some were made. `state.before` is cleared
 * last, so that an interrupted run can start again.
 */
export async function putBack(bingo: Bingo, game: Game): Promise<void> {
  const { bridge, state, save } = bingo;
  if (!state.before) return;
  const { rules, slots } = state.before;
  for (const { name, was, dimension, isUntouched } of rules)
    if (!isUntouched) await setRule(game, name, was, dimension);
  for (const team of await listTeams(game))
    if (team.startsWith(OURS)) await game.run(`team remove ${team}`);
  const ours = [...(await listObjectives(game))].filter((name) => name.startsWith(OURS));
  // The game lists objectives by display name. The sidebar's is "Bingo", so `ours` misses it.
  for (const name of [...ours, SLOTS.sidebar, ...Object.values(TRIGGERS)])
    await removeObjective(game, name);
  for (const slot of Object.keys(SLOTS))
    if (slots?.[slot]) await game.run(`scoreboard objectives setdisplay ${slot} ${slots[slot]}`);
  holdSidebar(bridge, false);
  await giveTeamsBack(bingo, game);
  // Save the world first. Otherwise a crash could bring back the match's game rules after
  // `state.before` is gone.
  await game.run("save-all");
  Object.assign(state, { before: null, deaths: {}, entered: {} });
  await save();
  for (const code of WARNINGS) warn(bridge, code, false);
}

/**
 * Returns online players to the teams that they had before the match. The others wait until they
 * next join, because a command can address an offline player only by name, not by UUID.
 */
export async function giveTeamsBack({ bridge, state, save }: Bingo, game: Game, only?: string) {
  for (const [uuid, team] of Object.entries(state.ownTeams)) {
    if (!bridge.online.has(uuid) || (only && only !== uuid)) continue;
    const player = await game.reach(uuid);
    await game.run(game.as(player, `team join ${team} @s`, "if entity @s[team=]"));
    if (!(await game.passes(`if entity ${player}`))) continue;
    Reflect.deleteProperty(state.ownTeams, uuid);
    await save();
  }
}

import type { Reader } from "../syntax/reader";
import { readText, runsOf, textOf } from "../syntax/text";
import type { Objective } from "../world/scoreboard";
import { objectiveOf, TEAM_COLOURS } from "../world/scoreboard";
import { hasStatistic } from "../world/statistics";
import type { Action, Command, Source } from "./source";
import { fail, reply, report } from "./source";

const PLAIN_CRITERIA = ["dummy", "trigger", "deathCount", "playerKillCount", "totalKillCount"];

export const label = ({ displayName }: Objective): string => `[${displayName}]`;

/** An unknown objective is found out when the command runs, not when it is parsed. */
export function readObjective(reader: Reader): (source: Source) => Objective {
  const name = reader.word();
  return ({ world }) => objectiveOf(world.level.scoreboard, name);
}

function readCriterion(reader: Reader): string {
  const start = reader.at;
  const written = reader.token();
  if (PLAIN_CRITERIA.includes(written)) return written;
  const [type = "", name = ""] = written.split(":").map((id) => id.replace(/^minecraft\./, ""));
  if (!hasStatistic(type, `minecraft:${name}`, reader.release))
    reader.fail(`Unknown criterion '${written}'`, start);
  return `minecraft.${type}:minecraft.${name}`;
}

const readDisplayName = (reader: Reader) => textOf(runsOf(readText(reader), reader.release));

function add(reader: Reader): Action {
  const name = reader.argument().word();
  const criterion = readCriterion(reader.argument());
  const displayName = reader.optional(readDisplayName) ?? name;
  return (source) => {
    const { scoreboard } = source.world.level;
    if (scoreboard.has(name)) fail("An objective already exists by that name");
    scoreboard.set(name, { name, criterion, displayName, scores: new Map() });
    return report(source, `Created new objective [${displayName}]`, scoreboard.size);
  };
}

function remove(reader: Reader): Action {
  const find = readObjective(reader.argument());
  return (source) => {
    const [{ scoreboard }, objective] = [source.world.level, find(source)];
    scoreboard.delete(objective.name);
    const { displaySlots } = source.world.level;
    for (const [slot, name] of displaySlots) if (name === objective.name) displaySlots.delete(slot);
    return report(source, `Removed objective ${label(objective)}`, scoreboard.size);
  };
}

const list = (): Action => (source) => {
  const labels = [...source.world.level.scoreboard.values()].map(label);
  if (labels.length === 0) return reply(source, "There are no objectives", 0);
  const { length } = labels;
  return reply(source, `There are ${length} objective(s): ${labels.join(", ")}`, length);
};

function modify(reader: Reader): Action {
  const find = readObjective(reader.argument());
  reader.literal("displayname");
  const displayName = readDisplayName(reader.argument());
  return (source) => {
    const objective = Object.assign(find(source), { displayName });
    const message = `Changed the display name of ${objective.name} to ${label(objective)}`;
    return report(source, message, 0);
  };
}

function setdisplay(reader: Reader): Action {
  const ofTeams = TEAM_COLOURS.map((colour) => `sidebar.team.${colour}`);
  const slot = reader.literal("list", "sidebar", "below_name", ...ofTeams);
  const find = reader.optional(readObjective);
  return (source) => {
    const [{ displaySlots }, objective] = [source.world.level, find?.(source)];
    if (displaySlots.get(slot) === objective?.name) {
      const state = objective ? "showing that objective" : "empty";
      fail(`Nothing changed. That display slot is already ${state}`);
    }
    if (!objective) {
      displaySlots.delete(slot);
      return report(source, `Cleared any objectives in display slot ${slot}`, 0);
    }
    displaySlots.set(slot, objective.name);
    return report(source, `Set display slot ${slot} to show objective ${objective.displayName}`, 0);
  };
}

export const objectives: Command = (reader) =>
  ({ add, remove, list, modify, setdisplay })[
    reader.literal("add", "remove", "list", "modify", "setdisplay")
  ](reader);

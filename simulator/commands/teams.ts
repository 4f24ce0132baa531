import type { Reader } from "../syntax/reader";
import { TEAM_COLOURS, type Team } from "../world/scoreboard";
import type { Action, Command, Source } from "./source";
import { fail, reply, report, whom } from "./source";
import { readHolders } from "./targets";

const label = ({ displayName }: Team) => `[${displayName}]`;

function readTeam(reader: Reader): (source: Source) => Team {
  const name = reader.argument().word();
  return ({ world }) => world.level.teams.get(name) ?? fail(`Unknown team '${name}'`);
}

function takeOut({ world }: Source, name: string): void {
  for (const { members } of world.level.teams.values()) members.delete(name);
}

function add(reader: Reader): Action {
  const name = reader.argument().word();
  const displayName = reader.optional(() => reader.string()) ?? name;
  return (source) => {
    const { teams } = source.world.level;
    if (teams.has(name)) fail("A team already exists by that name");
    teams.set(name, {
      name,
      displayName,
      color: "reset",
      friendlyFire: true,
      members: new Set(),
    });
    return report(source, `Created team [${displayName}]`, teams.size);
  };
}

function remove(reader: Reader): Action {
  const find = readTeam(reader);
  return (source) => {
    const team = find(source);
    source.world.level.teams.delete(team.name);
    return report(source, `Removed team ${label(team)}`, source.world.level.teams.size);
  };
}

function join(reader: Reader): Action {
  const [find, findHolders] = [readTeam(reader), readHolders(reader.argument())];
  return (source) => {
    const [team, holders] = [find(source), findHolders(source)];
    for (const { name } of holders) {
      takeOut(source, name);
      team.members.add(name);
    }
    const added = `Added ${whom(holders, "members")} to team ${label(team)}`;
    return report(source, added, holders.length);
  };
}

function leave(reader: Reader): Action {
  const findHolders = readHolders(reader.argument());
  return (source) => {
    const holders = findHolders(source);
    for (const { name } of holders) takeOut(source, name);
    return report(source, `Removed ${whom(holders, "members")} from any team`, holders.length);
  };
}

function showInvisibles(source: Source, team: Team, isOn: boolean): number {
  const verb = isOn ? "can already" : "already can't";
  if (Boolean(team.hidesInvisibles) !== isOn)
    fail(`Nothing changed. That team ${verb} see invisible teammates`);
  team.hidesInvisibles = !isOn;
  const can = isOn ? "can now" : "can no longer";
  return report(source, `Team ${label(team)} ${can} see invisible teammates`, 0);
}

function modify(reader: Reader): Action {
  const find = readTeam(reader);
  const option = reader.literal("color", "friendlyFire", "seeFriendlyInvisibles");
  if (option === "color") {
    const color = reader.literal(...TEAM_COLOURS, "reset");
    return (source) => {
      const team = find(source);
      if (team.color === color) fail("Nothing changed. That team already has that color");
      team.color = color;
      return report(source, `Updated the color for team ${label(team)} to ${color}`, 0);
    };
  }
  const isOn = reader.literal("true", "false") === "true";
  if (option === "seeFriendlyInvisibles")
    return (source) => showInvisibles(source, find(source), isOn);
  return (source) => {
    const [team, state] = [find(source), isOn ? "Enabled" : "Disabled"];
    if (team.friendlyFire === isOn)
      fail(`Nothing changed. Friendly fire is already ${state.toLowerCase()} for that team`);
    team.friendlyFire = isOn;
    return report(source, `${state} friendly fire for team ${label(team)}`, 0);
  };
}

const list = (): Action => (source) => {
  const labels = [...source.world.level.teams.values()].map(label);
  const listed = labels[0] ? `${labels.length} team(s): ${labels.join(", ")}` : "no teams";
  return reply(source, `There are ${listed}`, labels.length);
};

export const team: Command = (reader) =>
  ({ add, remove, join, leave, modify, list })[
    reader.literal("add", "remove", "join", "leave", "modify", "list")
  ](reader);

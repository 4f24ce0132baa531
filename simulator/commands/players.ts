import type { PlayerData } from "../world/character";
import { GAME_MODES } from "../world/registries";
import { readCoordinate } from "./messages";
import type { Command } from "./source";
import { fail, reply, report, whom } from "./source";
import { readEntities, readPlayers } from "./targets";
import { TERRAIN_COMMANDS } from "./terrain";

export const MAX_PLAYERS = 500;
const MOST_TAGS = 1024;

const list: Command = (reader, world) => {
  const withUuids = !reader.done && reader.literal("uuids");
  return (source) => {
    const names = world.online.map((player) =>
      withUuids ? `${player.name} (${player.uuid})` : player.displayName,
    );
    const count = `${names.length} of a max of ${MAX_PLAYERS}`;
    return reply(source, `There are ${count} players online: ${names.join(", ")}`, names.length);
  };
};

const tag: Command = (reader) => {
  const find = readEntities(reader.argument());
  const adding = reader.literal("add", "remove") === "add";
  const name = reader.argument().word();
  return (source) => {
    const players = find(source);
    const changed = players.filter(
      ({ data }) => data.tags.has(name) !== adding && !(adding && data.tags.size >= MOST_TAGS),
    );
    if (changed.length === 0) {
      fail(
        adding
          ? "Target either already has the tag or has too many tags"
          : "Target does not have this tag",
      );
    }
    for (const { data } of changed) data.tags[adding ? "add" : "delete"](name);
    const done = adding ? `Added tag '${name}' to` : `Removed tag '${name}' from`;
    return report(source, `${done} ${whom(players, "entities")}`, changed.length);
  };
};

const gamemode: Command = (reader) => {
  const mode = reader.literal(...GAME_MODES);
  const find = readPlayers(reader.argument());
  const modeName = `${mode.charAt(0).toUpperCase()}${mode.slice(1)} Mode`;
  return (source) => {
    const changed = find(source).filter(({ data }) => data.gameMode !== mode);
    for (const { data, displayName } of changed) {
      data.gameMode = mode;
      report(source, `Set ${displayName}'s game mode to ${modeName}`);
    }
    return changed.length;
  };
};

/** Experience is not simulated: the command is checked and answered, for rewards that use it. */
const experience: Command = (reader) => {
  reader.literal("add");
  const [find, amount] = [readPlayers(reader.argument()), reader.argument().integer()];
  const unit = reader.done ? "points" : reader.literal("points", "levels");
  return (source) => {
    const players = find(source);
    const message = `Gave ${amount} experience ${unit} to ${whom(players, "players")}`;
    return report(source, message, players.length);
  };
};

const FULL_BAR = 20;

/** What an effect does to a living player in one tick. Other effects are only answered. */
function applyEffect(data: PlayerData, id: string | undefined, amplifier: number): void {
  if (data.health <= 0) return;
  if (id === "minecraft:instant_health")
    data.health = Math.min(FULL_BAR, data.health + Math.max(0, 4 << amplifier));
  if (id === "minecraft:saturation") data.food = Math.min(FULL_BAR, data.food + amplifier + 1);
}

const effect: Command = (reader) => {
  const isGiven = reader.literal("give", "clear") === "give";
  const find = readEntities(reader.argument());
  const id = isGiven ? reader.argument().id() : reader.optional(() => reader.id());
  let amplifier = 0;
  if (isGiven) {
    reader.optional(() => reader.take(/^infinite/) || reader.integer(1));
    amplifier = reader.optional(() => reader.integer(0)) ?? 0;
    if (!reader.done) reader.literal("true", "false");
  }
  return (source) => {
    const players = find(source);
    if (isGiven) for (const { data } of players) applyEffect(data, id, amplifier);
    const done = isGiven ? `Applied effect ${id} to` : `Removed effect ${id} from`;
    return report(source, `${done} ${whom(players, "targets")}`, players.length);
  };
};

const teleport: Command = (reader) => {
  const find = readEntities(reader.argument());
  const isPlace = /^ [~\d.-]+ /.test(reader.input.slice(reader.at));
  const place = isPlace ? [0, 1, 2].map(() => readCoordinate(reader)) : [];
  const findOther = isPlace ? undefined : readEntities(reader.argument(), { single: true });
  return (source) => {
    const [players, other] = [find(source), findOther?.(source)[0]];
    const [x = 0, y = 0, z = 0] = source.position.map((origin, axis) => place[axis]?.(origin));
    const { dimension, position } = other?.data ?? { ...source, position: [x, y, z] as const };
    for (const { data } of players) Object.assign(data, { dimension, position });
    const where = other?.displayName ?? position.map((at) => at.toFixed(6)).join(", ");
    return report(source, `Teleported ${whom(players, "entities")} to ${where}`, players.length);
  };
};

export const PLAYER_COMMANDS = {
  ...{ effect, experience, gamemode, list, tag, teleport },
  ...{ tp: teleport, xp: experience },
  ...TERRAIN_COMMANDS,
};

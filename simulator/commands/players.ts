import type { Character } from "../world/character";
import { GAME_MODES } from "../world/registries";
import type { Command, Source } from "./source";
import { fail, reply, report, whom } from "./source";
import { readEntities, readPlayers, thePlayer } from "./targets";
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

function listTags(source: Source, entities: Character[]): number {
  const tags = [...new Set(entities.flatMap(({ data }) => [...data.tags]))].sort();
  const [who, listed] = [whom(entities, "entities"), tags.join(", ")];
  const [none, some] = entities[1]
    ? [`There are no tags on the ${who}`, `The ${who} have ${tags.length} total tags: ${listed}`]
    : [`${who} has no tags`, `${who} has ${tags.length} tags: ${listed}`];
  return reply(source, tags.length > 0 ? some : none, tags.length);
}

const tag: Command = (reader) => {
  const find = readEntities(reader.argument());
  const verb = reader.literal("add", "remove", "list");
  if (verb === "list") return (source) => listTags(source, find(source));
  const adding = verb === "add";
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
  const find = reader.optional(readPlayers) ?? thePlayer;
  const modeName = `${mode.charAt(0).toUpperCase()}${mode.slice(1)} Mode`;
  return (source) => {
    const changed = find(source).filter(({ data }) => data.gameMode !== mode);
    for (const player of changed) {
      player.data.gameMode = mode;
      const isOwn = player === source.entity;
      // Even a function, which is otherwise silent, tells a player whose mode someone else sets.
      if (!isOwn && source.world.rule("send_command_feedback", source.dimension))
        player.tell({ text: `Your game mode has been updated to ${modeName}` });
      report(source, `Set ${isOwn ? "own" : `${player.displayName}'s`} game mode to ${modeName}`);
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

export const PLAYER_COMMANDS = {
  ...{ experience, gamemode, list, tag, xp: experience },
  ...TERRAIN_COMMANDS,
};

import { distanceBetween } from "../entities/bodies";
import { ENTITY_TAGS, isEntityType } from "../entities/types";
import { contains } from "../syntax/nbt";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Character, Position } from "../world/character";
import { GAME_MODES } from "../world/registries";
import type { World } from "../world/world";

/** `origin` is where the selector looks from. */
export type Filter = (entity: Character, world: World, origin: Position) => boolean;

function scores(reader: Reader): Filter {
  const tests: Filter[] = [];
  reader.expect("{");
  reader.entries("}", () => {
    const objective = reader.word();
    reader.expect("=");
    const matches = reader.range();
    tests.push(({ name }, { level }) => {
      const score = level.scoreboard.get(objective)?.scores.get(name);
      return score !== undefined && matches(score.value);
    });
  });
  return (...args) => tests.every((test) => test(...args));
}

/** A tag that does not exist is no error. It has no members. */
function type(reader: Reader): Filter {
  const [start, isTag, id] = [reader.at, reader.take(/^#/), reader.id()];
  if (isTag)
    return (entity, { library }) =>
      (library.entityTags.get(id) ?? ENTITY_TAGS.get(id))?.includes(entity.type) ?? false;
  if (!isEntityType(id, reader.release))
    reader.fail(`Invalid or unknown entity type '${id}'`, start);
  return (entity) => entity.type === id;
}

export const FILTERS = new Map(
  Object.entries<(reader: Reader) => Filter>({
    scores,
    type,
    distance(reader) {
      const matches = reader.range();
      return ({ data }, _, origin) => matches(distanceBetween(data.position, origin));
    },
    gamemode(reader) {
      const mode = reader.word();
      if (!GAME_MODES.some((one) => one === mode))
        reader.fail(`Invalid or unknown game mode '${mode}'`);
      return ({ data }) => data.gameMode === mode;
    },
    name(reader) {
      const name = reader.string();
      return (entity) => (entity.isPlayer ? entity.name : entity.displayName) === name;
    },
    tag(reader) {
      const tag = reader.word();
      return ({ data }) => (tag ? data.tags.has(tag) : data.tags.size === 0);
    },
    team(reader) {
      const team = reader.word();
      return ({ name }, world) => (world.teamOf(name)?.name ?? "") === team;
    },
    nbt(reader) {
      const wanted = readCompound(reader);
      return (entity) => contains(entity.nbt, wanted);
    },
  }),
);

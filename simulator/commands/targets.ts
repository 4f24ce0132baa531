import type { Reader } from "../syntax/reader";
import type { Character } from "../world/character";
import { holdersOf } from "../world/scoreboard";
import { readSelector } from "./selector";
import type { Source } from "./source";
import { fail } from "./source";

type Found<T> = (source: Source) => [T, ...T[]];
export type Holder = { name: string; displayName: string };

const ONLY_ONE = "Only one entity is allowed, but the provided selector allows more than one";

function atLeastOne<T>([first, ...others]: T[], otherwise: string): [T, ...T[]] {
  return first === undefined ? fail(otherwise) : [first, ...others];
}

/** The target of a command that names none. */
export const theEntity: Found<Character> = ({ entity }) => [
  entity ?? fail("An entity is required to run this command here"),
];

export const thePlayer: Found<Character> = ({ entity }) => [
  entity?.isPlayer ? entity : fail("A player is required to run this command here"),
];

export function readPlayers(reader: Reader): Found<Character> {
  const start = reader.at;
  const { find, playersOnly } = readSelector(reader);
  if (!playersOnly) {
    reader.fail(
      "Only players may be affected by this command, but the provided selector includes entities",
      start,
    );
  }
  const findPlayers = (source: Source) => find(source).filter(({ isPlayer }) => isPlayer);
  return (source) => atLeastOne(findPlayers(source), "No player was found");
}

export function readEntities(reader: Reader, { single = false } = {}): Found<Character> {
  const start = reader.at;
  const { find, limit } = readSelector(reader);
  if (single && limit > 1) reader.fail(ONLY_ONE, start);
  return (source) => atLeastOne(find(source), "No entity was found");
}

/**
 * Reads score holders. Any name can hold scores, online or not. `*` is everyone who has a score.
 */
export function readHolders(reader: Reader, { single = false } = {}): Found<Holder> {
  if (reader.next === "@") return readEntities(reader, { single });
  const name = reader.token();
  return ({ world }) => {
    if (name !== "*") return [world.named(name) ?? { name, displayName: name }];
    const everyone = single ? [] : holdersOf(world.level.scoreboard);
    const holders = everyone.map((holder) => ({ name: holder, displayName: holder }));
    return atLeastOne(holders, "No relevant score holders could be found");
  };
}

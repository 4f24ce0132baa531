import { boxOf, distanceBetween, overlap } from "../entities/bodies";
import type { Reader } from "../syntax/reader";
import { boxBetween } from "../terrain/box";
import type { Character, Position } from "../world/character";
import type { Filter } from "./selector-filters";
import { FILTERS } from "./selector-filters";
import type { Source } from "./source";

export type Selector = {
  find: (source: Source) => Character[];
  limit: number;
  playersOnly: boolean;
};

type Options = Omit<Selector, "find"> & {
  sort: string;
  /** `x`, `y`, `z`, `dx`, `dy` and `dz`. */
  numbers: Map<string, number>;
  filters: Filter[];
  /** The options that may not come again. */
  closed: Set<string>;
};

/** These may be repeated only as long as each is negated, or names a tag. */
const EXCLUSIVE = ["gamemode", "name", "team", "type"];
const REPEATABLE = ["tag", "nbt"];

function readFilter(reader: Reader, option: string, options: Options, start: number): void {
  const read = FILTERS.get(option) ?? reader.fail(`Unknown option '${option}'`, start);
  const isNegated = reader.accept("!");
  const [valueStart, isTag] = [reader.at, reader.next === "#"];
  const filter = read(reader);
  const isPlayer = /^(minecraft:)?player$/.test(reader.input.slice(valueStart, reader.at));
  options.playersOnly ||= option === "gamemode" || (option === "type" && isPlayer && !isNegated);
  options.filters.push(isNegated ? (...args) => !filter(...args) : filter);
  if (REPEATABLE.includes(option) || (EXCLUSIVE.includes(option) && (isNegated || isTag)))
    options.closed.delete(option);
}

function readOption(reader: Reader, options: Options): void {
  const [start, option] = [reader.at, reader.word()];
  if (options.closed.has(option)) reader.fail(`Option '${option}' isn't applicable here`, start);
  if (!reader.accept("=")) reader.fail(`Expected value for option '${option}'`, start);
  options.closed.add(option);
  if (option === "limit") options.limit = reader.integer(1);
  else if (option === "sort") options.sort = reader.word();
  else if (/^d?[xyz]$/.test(option)) options.numbers.set(option, reader.float());
  else readFilter(reader, option, options, start);
}

/** The volume reaches one block further than `dx`, `dy` and `dz` say, and any overlap with it counts. */
function volumeFilter(numbers: Options["numbers"]): Filter {
  const [dx = 0, dy = 0, dz = 0] = ["dx", "dy", "dz"].map((name) => numbers.get(name));
  return (entity, _, [x, y, z]) => {
    const { min, max } = boxBetween([x, y, z], [x + dx, y + dy, z + dz]);
    return overlap(boxOf(entity), { min, max: [max[0] + 1, max[1] + 1, max[2] + 1] });
  };
}

function readVariable(reader: Reader): Selector {
  const [start, kind] = [reader.at, reader.take(/^@.?/)];
  if (!/^@[aeprs]$/.test(kind) && !(kind === "@n" && reader.release.since("1.21")))
    reader.fail(`Unknown selector type '${kind}'`, start);
  const isForAny = kind === "@e" || kind === "@n";
  const options: Options = {
    limit: kind === "@a" || kind === "@e" ? Infinity : 1,
    sort: kind === "@p" || kind === "@n" ? "nearest" : "arbitrary",
    ...{ playersOnly: !isForAny && kind !== "@s", numbers: new Map(), filters: [] },
    closed: new Set(kind === "@s" ? ["limit", "sort"] : isForAny ? [] : ["type"]),
  };
  if (reader.take(/^\[/)) reader.entries("]", () => readOption(reader, options));
  const { limit, sort, numbers, filters, playersOnly, closed } = options;
  if (["dx", "dy", "dz"].some((name) => numbers.has(name))) filters.push(volumeFilter(numbers));
  if (isForAny) filters.push(({ data }) => data.health > 0);
  if (playersOnly) filters.push(({ isPlayer }) => isPlayer);
  // Any other selector searches every dimension. `@s` never looks at the dimension at all.
  const isLocal = kind !== "@s" && (numbers.size > 0 || closed.has("distance"));
  const direction = { nearest: 1, furthest: -1 }[sort];

  const find = ({ world, entity: self, dimension, position: [x, y, z] }: Source) => {
    const origin: Position = [numbers.get("x") ?? x, numbers.get("y") ?? y, numbers.get("z") ?? z];
    const matches = (entity: Character) =>
      (!isLocal || entity.data.dimension === dimension) &&
      filters.every((filter) => filter(entity, world, origin));
    if (kind === "@s") return self && matches(self) ? [self] : [];
    const found = world.online.concat(playersOnly ? [] : world.entities.loaded).filter(matches);
    const away = ({ data }: Character) => distanceBetween(data.position, origin);
    if (direction) found.sort((a, b) => direction * (away(a) - away(b)));
    return found.slice(0, limit);
  };
  return { find, limit, playersOnly: playersOnly || kind === "@s" };
}

export function readSelector(reader: Reader): Selector {
  if (reader.next === "@") return readVariable(reader);
  const start = reader.at;
  const name = reader.string();
  if (/^[\da-f]+(-[\da-f]+){4}$/i.test(name)) {
    const find = ({ world: { online, entities } }: Source) =>
      (entities.find(name) ? entities.loaded : online).filter(
        ({ uuid, hasBody }) => uuid === name && hasBody,
      );
    return { find, limit: 1, playersOnly: false };
  }
  if (name === "" || name.length > 16) reader.fail("Invalid name or UUID", start);
  const find = ({ world }: Source) => [world.named(name) ?? []].flat();
  return { find, limit: 1, playersOnly: true };
}

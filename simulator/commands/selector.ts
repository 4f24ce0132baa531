import { contains } from "../syntax/nbt";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import type { Character, Position } from "../world/character";
import { GAME_MODES } from "../world/registries";
import type { Source } from "./source";

type Filter = (player: Character, source: Source) => boolean;

/** Players and foxes are the only entities of the simulated world. */
export type Selector = {
  find: (source: Source) => Character[];
  limit: number;
  playersOnly: boolean;
};

const distance = (a: Position, b: Position) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

function readScores(reader: Reader): Filter {
  const tests: Filter[] = [];
  reader.expect("{");
  reader.entries("}", () => {
    const objective = reader.word();
    reader.expect("=");
    const matches = reader.range();
    tests.push(({ name }, { world }) => {
      const score = world.level.scoreboard.get(objective)?.scores.get(name);
      return score !== undefined && matches(score.value);
    });
  });
  return (player, source) => tests.every((test) => test(player, source));
}

const FILTERS: Record<string, (reader: Reader) => Filter> = {
  scores: readScores,
  distance(reader) {
    const matches = reader.range();
    return ({ data }, source) =>
      data.dimension === source.dimension && matches(distance(data.position, source.position));
  },
  gamemode(reader) {
    const mode = reader.word();
    if (!GAME_MODES.some((one) => one === mode)) {
      reader.fail(`Invalid or unknown game mode '${mode}'`);
    }
    return ({ data }) => data.gameMode === mode;
  },
  name(reader) {
    const name = reader.string();
    return (player) => player.name === name;
  },
  tag(reader) {
    const tag = reader.word();
    return ({ data }) => (tag ? data.tags.has(tag) : data.tags.size === 0);
  },
  team(reader) {
    const team = reader.word();
    return ({ name }, { world }) => (world.teamOf(name)?.name ?? "") === team;
  },
  nbt(reader) {
    const wanted = readCompound(reader);
    return (player) => contains(player.nbt, wanted);
  },
  type(reader) {
    const type = reader.id();
    return (entity) => entity.type === type;
  },
};

function readVariable(reader: Reader): Selector {
  const start = reader.at;
  const kind = reader.take(/^@.?/);
  if (!/^@[aeprs]$/.test(kind)) reader.fail(`Unknown selector type '${kind}'`, start);
  let limit = kind === "@a" || kind === "@e" ? Infinity : 1;
  let sort = kind === "@p" ? "nearest" : "arbitrary";
  const origin = new Map<string, number>();
  const filters: Filter[] = [];
  const readOption = () => {
    const optionStart = reader.at;
    const option = reader.word();
    if (!reader.accept("=")) reader.fail(`Expected value for option '${option}'`, optionStart);
    if (option === "limit") limit = reader.integer(1);
    else if (option === "sort") sort = reader.word();
    else if (/^[xyz]$/.test(option)) origin.set(option, reader.float());
    else {
      const read = Object.hasOwn(FILTERS, option) ? FILTERS[option] : undefined;
      if (!read) reader.fail(`Unknown option '${option}'`, optionStart);
      const negated = reader.accept("!");
      const filter = read(reader);
      filters.push((player, source) => filter(player, source) !== negated);
    }
  };
  if (reader.take(/^\[/)) reader.entries("]", readOption);

  const find = (source: Source) => {
    const [x, y, z] = source.position;
    const position = [origin.get("x") ?? x, origin.get("y") ?? y, origin.get("z") ?? z] as const;
    const away = ({ data }: Character) => distance(data.position, position);
    const direction = { nearest: 1, furthest: -1 }[sort] ?? 0;
    const mobs = kind === "@e" || kind === "@s" ? source.world.foxes.map(({ body }) => body) : [];
    return [...source.world.online, ...mobs]
      .filter((player) => kind !== "@s" || player === source.entity)
      .filter((player) => kind !== "@e" || player.data.health > 0)
      .filter((player) => origin.size === 0 || player.data.dimension === source.dimension)
      .filter((player) => filters.every((filter) => filter(player, { ...source, position })))
      .sort((a, b) => direction * (away(a) - away(b)))
      .slice(0, limit);
  };
  const onlyPlayers = /type=(minecraft:)?player\b/.test(reader.input.slice(start, reader.at));
  return { find, limit, playersOnly: kind !== "@e" || onlyPlayers };
}

export function readSelector(reader: Reader): Selector {
  if (reader.next === "@") return readVariable(reader);
  const start = reader.at;
  const name = reader.string();
  if (/^[\da-f]+(-[\da-f]+){4}$/i.test(name)) {
    const find = ({ world }: Source) =>
      world.online.filter(({ uuid, hasBody }) => uuid === name && hasBody);
    return { find, limit: 1, playersOnly: false };
  }
  if (name === "" || name.length > 16) reader.fail("Invalid name or UUID", start);
  const find = ({ world }: Source) => [world.named(name) ?? []].flat();
  return { find, limit: 1, playersOnly: true };
}

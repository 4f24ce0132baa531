import type { Reader } from "../syntax/reader";
import { OUT_OF_WORLD } from "./places";
import type { Action, Command, Source } from "./source";
import { fail, reply, report } from "./source";

const MAX_FORCED_AT_ONCE = 256;

type Column = readonly [number, number];

function readColumn(reader: Reader): (source: Source) => Column {
  const [x, z] = [0, 1].map(() => {
    if (!reader.argument().take(/^~/)) return { value: reader.integer(), share: 0 };
    return { value: reader.done || reader.next === " " ? 0 : reader.float(), share: 1 };
  });
  const resolve = (origin: number, { value = 0, share = 0 } = {}) =>
    Math.floor(origin * share + value);
  return ({ position }) => [resolve(position[0], x), resolve(position[2], z)];
}

const forcedIn = ({ world, dimension }: Source) =>
  [...world.level.forced].filter((key) => key.startsWith(`${dimension} `));

const printKey = (key: string) => `[${key.split(" ").slice(1).join(", ")}]`;

const list: Action = (source) => {
  const [own, { dimension }] = [forcedIn(source), source];
  if (own.length === 0) fail(`No force loaded chunks were found in ${dimension}`);
  const found = own[1] ? `${own.length} force loaded chunks were` : "A force loaded chunk was";
  const listed = own.map(printKey).join(", ");
  return reply(source, `${found} found in ${dimension} at: ${listed}`, own.length);
};

function query(reader: Reader): Action {
  const find = readColumn(reader);
  return (source) => {
    const [[x, z], { dimension, world }] = [find(source), source];
    const key = `${dimension} ${x >> 4} ${z >> 4}`;
    const chunk = `Chunk at ${printKey(key)} in ${dimension}`;
    if (!world.level.forced.has(key)) fail(`${chunk} is not marked for force loading`);
    return reply(source, `${chunk} is marked for force loading`);
  };
}

const removeAll: Action = (source) => {
  for (const key of forcedIn(source)) source.world.level.forced.delete(key);
  return report(source, `Unmarked all force loaded chunks in ${source.dimension}`, 0);
};

function keysBetween(dimension: string, from: Column, to: Column): string[] {
  if ([...from, ...to].some((one) => one < -30e6 || one >= 30e6)) fail(OUT_OF_WORLD);
  const [west, east] = [Math.min(from[0], to[0]) >> 4, Math.max(from[0], to[0]) >> 4];
  const [north, south] = [Math.min(from[1], to[1]) >> 4, Math.max(from[1], to[1]) >> 4];
  const depth = south - north + 1;
  const length = (east - west + 1) * depth;
  if (length > MAX_FORCED_AT_ONCE)
    fail(`Too many chunks in the specified area (maximum 256, specified ${length})`);
  const keyAt = (at: number) => [dimension, west + Math.floor(at / depth), north + (at % depth)];
  return Array.from({ length }, (_, at) => keyAt(at).join(" "));
}

function change(reader: Reader, isAdded: boolean): Action {
  const findFrom = readColumn(reader);
  const findTo = reader.done ? findFrom : readColumn(reader);
  return (source) => {
    const { dimension, world } = source;
    const keys = keysBetween(dimension, findFrom(source), findTo(source));
    const changed = keys.filter((key) => world.level.forced.has(key) !== isAdded);
    const [
      first = fail(`No chunks were ${isAdded ? "marked for" : "removed from"} force loading`),
    ] = changed;
    for (const key of changed)
      if (isAdded) world.loading.force(key);
      else world.level.forced.delete(key);
    const range = `from ${printKey(keys[0] ?? first)} to ${printKey(keys.at(-1) ?? first)}`;
    const what = changed[1]
      ? `${changed.length} chunks in ${dimension} ${range}`
      : `chunk ${printKey(first)} in ${dimension}`;
    const said = isAdded
      ? `Marked ${what} to be force loaded`
      : `Unmarked ${what} for force loading`;
    return report(source, said, changed.length);
  };
}

export const forceload: Command = (reader) => {
  const verb = reader.literal("add", "remove", "query");
  if (verb === "query") return reader.done ? list : query(reader);
  if (verb === "remove" && reader.take(/^ all$/)) return removeAll;
  return change(reader, verb === "add");
};

import { linesOf, runFunction } from "../data-packs/run";
import { readBlockTest } from "../syntax/blocks";
import { readItemTest } from "../syntax/items";
import { readPath, tagsAt } from "../syntax/nbt-path";
import { readPosition } from "../syntax/position";
import type { Reader } from "../syntax/reader";
import { blockAt } from "../world/blocks";
import { compareBlocks } from "./compare-blocks";
import { readDataHolder } from "./data-holders";
import { readFunction } from "./functions";
import { readObjective } from "./objectives";
import { readLoadedPlace } from "./places";
import { readSelector } from "./selector";
import { readHeldSlots } from "./slots";
import type { Source } from "./source";
import { fail } from "./source";
import { readHolders } from "./targets";

/**
 * Some conditions return a count, which the reply shows if the condition ends the command. A count
 * in an object passes even if it is 0.
 */
export type Condition = (source: Source) => boolean | number | { count: number };

const COMPARISONS = {
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  "=": (a: number, b: number) => a === b,
  ">=": (a: number, b: number) => a >= b,
  ">": (a: number, b: number) => a > b,
};

function readScore(reader: Reader): (source: Source) => number | undefined {
  const findHolder = readHolders(reader.argument(), { single: true });
  const findObjective = readObjective(reader.argument());
  return (source) => findObjective(source).scores.get(findHolder(source)[0].name)?.value;
}

/** A score that is not set matches nothing, so `unless` passes for it. */
function score(reader: Reader): Condition {
  const left = readScore(reader);
  const operator = reader.literal("matches", "<", "<=", "=", ">=", ">");
  if (operator === "matches") {
    const matches = reader.argument().range();
    return (source) => matches(left(source) ?? NaN);
  }
  const right = readScore(reader);
  return (source) => COMPARISONS[operator](left(source) ?? NaN, right(source) ?? NaN);
}

function entity(reader: Reader): Condition {
  const { find } = readSelector(reader.argument());
  return (source) => find(source).length;
}

function items(reader: Reader): Condition {
  const [find, matches] = [
    readHeldSlots(reader, { role: "Source" }),
    readItemTest(reader.argument()),
  ];
  return (source) =>
    find(source)
      .flatMap(({ inventory, slots }) => slots.flatMap((slot) => inventory.get(slot) ?? []))
      .filter(matches)
      .reduce((total, { count }) => total + count, 0);
}

function block(reader: Reader): Condition {
  const [find, matches] = [readLoadedPlace(reader), readBlockTest(reader.argument())];
  return (source) => {
    const place = find(source);
    return matches(blockAt(source.world, place), place.position);
  };
}

function data(reader: Reader): Condition {
  const [find, path] = [readDataHolder(reader), readPath(reader.argument())];
  return (source) => tagsAt(find(source).nbt, path).length;
}

export function readDimension(reader: Reader): (source: Source) => string {
  const id = reader.argument().id();
  return ({ world }) => (world.dimensions.find(id) ? id : fail(`Unknown dimension '${id}'`));
}

function dimension(reader: Reader): Condition {
  const wanted = readDimension(reader);
  return (source) => source.dimension === wanted(source);
}

function loaded(reader: Reader): Condition {
  const place = readPosition(reader, { block: true });
  return ({ world, dimension, position }) => {
    const [x, , z] = place(position);
    return world.loading.hasEntities(dimension, x, z);
  };
}

/** Passes if the function returns anything but 0. It cannot end a command. */
function returnsTrue(reader: Reader): Condition {
  const find = readFunction(reader);
  if (reader.done) reader.failUnknown();
  return (source) => Boolean(runFunction(linesOf(find(source), source.world), source)?.value);
}

const CONDITIONS = {
  ...{ score, entity, items, block, data, dimension, loaded },
  ...{ blocks: compareBlocks, function: returnsTrue },
};

export const readCondition = (reader: Reader): Condition =>
  CONDITIONS[reader.literal(...(Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[]))](reader);

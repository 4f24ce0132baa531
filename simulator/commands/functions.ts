import { grantAdvancement, linesOf, Return, runFunction } from "../data-packs/run";
import type { Compound } from "../syntax/nbt";
import { typeOf } from "../syntax/nbt";
import { readPath } from "../syntax/nbt-path";
import type { Reader } from "../syntax/reader";
import { CommandFailure, INT_MAX } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import { oneAt, readDataHolder } from "./data-holders";
import type { Action, Command, Source } from "./source";
import { fail, reply, report, whom } from "./source";
import { readPlayers } from "./targets";

/** An unknown function is found out when the command runs, not when it is parsed. */
export function readFunction(reader: Reader): (source: Source) => string {
  const id = reader.argument().id();
  return ({ world }) => (world.library.functions.has(id) ? id : fail(`Unknown function ${id}`));
}

function readArguments(reader: Reader): (source: Source) => Compound {
  if (!reader.take(/^with\b/)) {
    const args = readCompound(reader);
    return () => args;
  }
  const [find, path] = [readDataHolder(reader), reader.optional(readPath)];
  return (source) => {
    const tag = oneAt(find(source).nbt, path);
    return tag instanceof Map
      ? tag
      : fail(`Invalid argument type: ${typeOf(tag)}, expected Compound`);
  };
}

const callFunction: Command = (reader) => {
  const [find, findArguments] = [readFunction(reader), reader.optional(readArguments)];
  return (source) => {
    const [id, args] = [find(source), findArguments?.(source)];
    report(source, `Running function ${id}`);
    const returned = runFunction(linesOf(id, source.world, args), source);
    if (!returned) return undefined;
    report(source, `Function ${id} returned ${returned.value}`);
    // After `return fail`, the command fails with nothing more to say.
    return returned.isSuccess ? returned.value : fail("");
  };
};

/** `readCommand` reads the command that follows `return run`. One with no result is a failure. */
export const returning =
  (readCommand: Command): Command =>
  (reader, world) => {
    let action: Action;
    if (reader.take(/^ run\b/)) action = readCommand(reader.argument(), world);
    else {
      const value = reader.take(/^ fail\b/) ? undefined : reader.argument().integer();
      action = () => value;
    }
    return (source) => {
      try {
        throw Return.of(action({ ...source, isReturning: true }));
      } catch (error) {
        throw error instanceof CommandFailure ? Return.of(undefined) : error;
      }
    };
  };

const unschedule =
  (id: string): Action =>
  (source) =>
    source.world.level.scheduled.delete(id)
      ? report(source, `Removed 1 schedule(s) with id ${id}`)
      : fail(`No schedules with id ${id}`);

const schedule: Command = (reader) => {
  if (reader.literal("function", "clear") === "clear") return unschedule(reader.argument().rest());
  const find = readFunction(reader);
  const ticks = reader.argument().integer(0) * (reader.take(/^[st]/) === "s" ? 20 : 1);
  if (!reader.done) reader.literal("replace");
  return (source) => {
    const [{ level }, id] = [source.world, find(source)];
    if (ticks === 0) fail("Can't schedule for current tick");
    const due = level.time + ticks;
    level.scheduled.set(id, due);
    return report(source, `Scheduled function '${id}' in ${ticks} tick(s) at gametime ${due}`, due);
  };
};

const time: Command = (reader) => {
  reader.literal("query");
  reader.literal("gametime");
  return (source) => {
    const now = source.world.level.time % INT_MAX;
    return reply(source, `The time is ${now}`, now);
  };
};

const advancement: Command = (reader) => {
  const verb = reader.literal("grant", "revoke");
  const find = readPlayers(reader.argument());
  const only = reader.literal("only", "everything") === "only" && reader.argument().id();
  return (source) => {
    const [players, { world }] = [find(source), source];
    const { advancements } = world.library;
    if (only && !advancements.has(only)) fail(`Unknown advancement: ${only}`);
    const ids = only ? [only] : [...advancements.keys()];
    const { length } = players.flatMap((player) =>
      ids.filter((id) =>
        verb === "grant"
          ? grantAdvancement(world, player, id)
          : player.data.advancements.delete(id),
      ),
    );
    const what = only ? `advancement ${only}` : `${ids.length} advancements`;
    const who = `${verb === "grant" ? "to" : "from"} ${whom(players, "players")}`;
    const why = verb === "grant" ? "already have it" : "don't have it";
    if (length === 0) fail(`Couldn't ${verb} ${what} ${who} as they ${why}`);
    const done = `${verb === "grant" ? "Granted" : "Revoked"} ${only ? "the " : ""}`;
    return report(source, `${done}${what} ${who}`, length);
  };
};

export const FUNCTION_COMMANDS = { function: callFunction, schedule, time, advancement };

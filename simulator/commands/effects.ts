import { distanceBetween } from "../entities/bodies";
import { giveEffect } from "../entities/effects";
import { isLiving, titleOf } from "../entities/types";
import { readPosition } from "../syntax/position";
import type { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import { blockOf } from "../terrain/box";
import type { Action, Command } from "./source";
import { fail, report, whom } from "./source";
import { readEntities, readPlayers } from "./targets";

const DEFAULT_SECONDS = 30;
const MOST_PARTICLES_KEPT = 2000;

function give(reader: Reader): Action {
  const [find, id] = [readEntities(reader.argument()), reader.argument().id()];
  const readSeconds = () => (reader.take(/^infinite/) ? Infinity : reader.integer(1, 1_000_000));
  const ticks = (reader.optional(readSeconds) ?? DEFAULT_SECONDS) * 20;
  const amplifier = reader.optional(() => reader.integer(0, 255)) ?? 0;
  const showsParticles = reader.done || reader.literal("true", "false") === "false";
  return (source) => {
    const targets = find(source);
    const { length } = targets
      .filter(({ type }) => isLiving(type, reader.release))
      .filter(({ data }) => giveEffect(data, id, { amplifier, ticks, showsParticles }));
    if (length === 0)
      fail(
        "Unable to apply this effect (target is either immune to effects, or has something stronger)",
      );
    return report(source, `Applied effect ${titleOf(id)} to ${whom(targets, "targets")}`, length);
  };
}

function clear(reader: Reader): Action {
  const [find, id] = [readEntities(reader.argument()), reader.optional(() => reader.id())];
  return (source) => {
    const targets = find(source);
    const { length } = targets.filter(({ data: { effects } }) =>
      [...effects.keys()].filter((one) => (id ?? one) === one && effects.delete(one)).at(0),
    );
    if (length === 0)
      fail(id ? "Target doesn't have the requested effect" : "Target has no effects to remove");
    const what = id ? `effect ${titleOf(id)}` : "every effect";
    return report(source, `Removed ${what} from ${whom(targets, "targets")}`, length);
  };
}

export const effect: Command = (reader) =>
  (reader.literal("give", "clear") === "give" ? give : clear)(reader);

/** A particle is sent to the viewers within 32 blocks, or within 512 if it is forced. */
export const particle: Command = (reader) => {
  const id = reader.argument().id();
  if (reader.next === "{") readCompound(reader);
  const place = reader.done ? undefined : readPosition(reader);
  let count = 0;
  if (!reader.done) {
    readPosition(reader);
    reader.argument().float();
    count = reader.argument().integer(0);
  }
  const range = !reader.done && reader.literal("normal", "force") === "force" ? 512 : 32;
  const find = reader.optional(readPlayers);
  return (source) => {
    const position = place?.(source.position) ?? source.position;
    const viewers = (find?.(source) ?? source.world.online).filter(({ data }) => {
      const [x, y, z] = blockOf(data.position);
      const away = distanceBetween([x + 0.5, y + 0.5, z + 0.5], position);
      return data.dimension === source.dimension && away < range;
    });
    if (viewers.length === 0) fail("The particle was not visible for anybody");
    for (const { particles } of viewers)
      if (particles.push({ id, position, count }) > MOST_PARTICLES_KEPT) particles.shift();
    return report(source, `Displaying particle ${id}`, viewers.length);
  };
};

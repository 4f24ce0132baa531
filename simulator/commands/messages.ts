import { Reader } from "../syntax/reader";
import { readText, runsOf, textOf } from "../syntax/text";
import type { Character } from "../world/character";
import { readSelector } from "./selector";
import type { Command, Source } from "./source";
import { fail, report, whom } from "./source";
import { readPlayers } from "./targets";

const LONGEST_CHAT = 256;

function resolved(text: unknown, source: Source, viewer: Character) {
  const { release, level } = source.world;
  const select = (selector: string) => readSelector(new Reader(selector, release)).find(source);
  return runsOf(text, release, ({ selector, score }) => {
    if (typeof selector === "string") {
      return select(selector)
        .map(({ displayName }) => displayName)
        .join(", ");
    }
    const { name, objective } = score as { name: string; objective: string };
    const holder = name === "*" ? viewer : name.startsWith("@") ? select(name)[0] : { name };
    return String(level.scoreboard.get(objective)?.scores.get(holder?.name ?? "")?.value ?? "");
  });
}

export const tellraw: Command = (reader) => {
  const [find, text] = [readPlayers(reader.argument()), readText(reader.argument())];
  return (source) => {
    const players = find(source);
    for (const player of players) player.tell(...resolved(text, source, player));
    return players.length;
  };
};

export const title: Command = (reader) => {
  const find = readPlayers(reader.argument());
  const kind = reader.literal("title", "subtitle", "actionbar", "times", "clear", "reset");
  if (kind === "times" || kind === "clear" || kind === "reset") {
    for (let times = kind === "times" ? 3 : 0; times > 0; times--) {
      if (!reader.argument().take(/^\d+(\.\d+)?[dst]?/)) reader.fail("Expected float");
    }
    const done = {
      times: "Changed title display times",
      clear: "Cleared titles",
      reset: "Reset title options",
    }[kind];
    return (source) => report(source, `${done} for ${whom(find(source), "players")}`);
  }
  const text = readText(reader.argument());
  return (source) => {
    const players = find(source);
    for (const player of players) {
      const runs = resolved(text, source, player);
      player.titles.push({ kind, text: textOf(runs), runs });
    }
    const what = kind === "actionbar" ? "actionbar title" : kind;
    return report(source, `Showing new ${what} for ${whom(players, "players")}`, players.length);
  };
};

function readCoordinate(reader: Reader): (origin: number) => number {
  const relative = reader.argument().take(/^~/);
  const value = relative && /^ ?$/.test(reader.next) ? 0 : reader.float();
  return (origin) => (relative ? origin : 0) + value;
}

/** A sound carries 16 blocks from where the command runs, which for RCON is the world's spawn. */
export const playsound: Command = (reader) => {
  const sound = reader.argument().id();
  reader.literal(
    ...["master", "music", "record", "weather", "block", "hostile", "neutral", "player"],
    ...["ambient", "voice"],
  );
  const find = readPlayers(reader.argument());
  const place = reader.done ? [] : [0, 1, 2].map(() => readCoordinate(reader));
  const [volume = 1, , minVolume = 0] = [0, 1, 2].map(() => reader.optional(() => reader.float()));
  return (source) => {
    const centre = source.position.map((origin, axis) => place[axis]?.(origin) ?? origin);
    const hearers = find(source).filter(({ data }) => {
      const away = Math.hypot(...data.position.map((at, axis) => at - (centre[axis] ?? 0)));
      const isNear = minVolume > 0 || away <= 16 * Math.max(1, volume);
      return data.dimension === source.dimension && isNear;
    });
    if (hearers.length === 0) fail("The sound is too far away to be heard");
    for (const player of hearers) player.sounds.push(sound);
    return report(source, `Played sound ${sound} to ${whom(hearers, "players")}`, hearers.length);
  };
};

export const say: Command = (reader, world) => {
  const message = reader.argument().rest();
  if (message.length > LONGEST_CHAT) {
    reader.fail(`Chat message was too long (${message.length} > maximum 256 characters)`);
  }
  return ({ name }) => {
    const text = `[${name}] ${message}`;
    world.log.write(`[Not Secure] ${text}`);
    for (const player of world.online) player.tell({ text });
    return 1;
  };
};

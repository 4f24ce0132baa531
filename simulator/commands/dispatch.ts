import { Return } from "../data-packs/run";
import { CommandFailure, ParseError, Reader } from "../syntax/reader";
import type { World } from "../world/world";
import { attribute } from "./attribute";
import { BLOCK_COMMANDS } from "./blocks";
import { data } from "./data";
import { dataPackCommands } from "./data-packs";
import { dialog } from "./dialog";
import { effect, particle } from "./effects";
import { ENTITY_COMMANDS } from "./entities";
import { execute } from "./execute";
import { FUNCTION_COMMANDS, returning } from "./functions";
import { clear, give } from "./inventory";
import { item } from "./item";
import { playsound, say, tellraw, title } from "./messages";
import { objectives } from "./objectives";
import { PLAYER_COMMANDS } from "./players";
import { pluginCommand } from "./plugins";
import { random } from "./random";
import { SAVE_COMMANDS } from "./saving";
import { scores } from "./scores";
import { gamerule, version } from "./settings";
import type { Action, Command, Source } from "./source";
import { team } from "./teams";
import { trigger } from "./trigger";

const scoreboard: Command = (reader, world) =>
  (reader.literal("objectives", "players") === "players" ? scores : objectives)(reader, world);

const VANILLA = new Map<string, Command>(
  Object.entries({
    ...{ clear, data, dialog, gamerule, give, item, playsound, random, say, scoreboard, team },
    ...{ attribute, effect, particle, tellraw, title, trigger, version },
    ...ENTITY_COMMANDS,
    ...BLOCK_COMMANDS,
    ...SAVE_COMMANDS,
    ...PLAYER_COMMANDS,
    ...FUNCTION_COMMANDS,
    ...dataPackCommands(compile),
    return: returning(readOwn),
  }),
);
/** Folia does not register these, because they would touch the whole world from one thread. */
const NOT_ON_FOLIA =
  /^(data|datapack|function|item|loot|reload|return|schedule|scoreboard|tag|team|trigger|save-all)$/;
const OPEN_TO_ALL = /^(trigger|list)( |$)/;

/** Only Paper knows the game's commands under a second name, `minecraft:<name>`. */
const vanillaName = (name: string, { release }: World) =>
  release.paper ? name.replace(/^minecraft:/, "") : name;

/** Parses a command. For `execute`, it reads only the name, and returns undefined. */
function readSimple(reader: Reader, world: World): Action | undefined {
  const start = reader.at;
  const name = reader.token();
  // Before 1.20.6, `execute run` on Paper knows neither plugin commands nor the `minecraft:`
  // prefix.
  if (start > 0 && name !== "execute" && world.release.paper && !world.release.since("1.20.6"))
    return (VANILLA.get(name) ?? reader.failArgument(start))(reader, world);
  if (vanillaName(name, world) === "execute") return undefined;
  const own = vanillaName(name, world);
  const isLeftOut = world.release.flavour === "folia" && NOT_ON_FOLIA.test(own);
  const command =
    pluginCommand(name, world, start > 0) ?? (isLeftOut ? undefined : VANILLA.get(own));
  if (command) return command(reader, world);
  return start === 0 ? reader.failUnknown(0) : reader.failArgument(start);
}

/** Reads one of the game's own commands. Paper parses functions before it adds its plugins' ones. */
function readOwn(reader: Reader, world: World): Action {
  const readInner = () => {
    const [start, name] = [reader.at, reader.token()];
    if (name === "execute") return undefined;
    return (VANILLA.get(name) ?? reader.failUnknown(start))(reader, world);
  };
  return readInner() ?? execute(readInner)(reader, world);
}

/** Parses one line of a function. */
export function compile(line: string, world: World): Action {
  const reader = new Reader(line, world.release);
  const action = readOwn(reader, world);
  reader.end();
  return action;
}

function parse(line: string, { world, sender }: Source): Action {
  const reader = new Reader(line, world.release);
  if (sender && !sender.op && !OPEN_TO_ALL.test(line)) reader.failUnknown(0);
  const readInner = () => readSimple(reader, world);
  const action = readInner() ?? execute(readInner)(reader, world);
  reader.end();
  return action;
}

/** Errors go to the output as plain text, like any other message. */
export function dispatch(command: string, source: Source): void {
  const { release } = source.world;
  // Before 26.2, Paper collapses repeated spaces in a command, even inside quotes.
  const squeezed = release.paper && !release.since("26.2");
  const line = squeezed ? command.split(" ").filter(Boolean).join(" ") : command;
  try {
    const action = parse(release.paper ? line : line.replace(/^\//, ""), source);
    source.world.quota.within(() => action(source));
  } catch (error) {
    if (error instanceof CommandFailure) {
      if (error.message) source.output(error.message);
    } else if (error instanceof ParseError) {
      source.output(error.message + (release.paper ? "\n" : "") + error.context);
    } else if (!(error instanceof Return)) throw error;
  }
}

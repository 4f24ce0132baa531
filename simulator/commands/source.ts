import type { Reader } from "../syntax/reader";
import { CommandFailure } from "../syntax/reader";
import type { Character, Position } from "../world/character";
import type { World } from "../world/world";

/** Who runs a command, and where. `execute` can change the name, entity, dimension and position. */
export type Source = {
  world: World;
  name: string;
  entity?: Character;
  dimension: string;
  position: Position;
  sender?: Character;
  informsOps: boolean;
  /** Set inside a function, whose commands tell nobody of their results. */
  isSilent?: boolean;
  /** Set after `return run`. */
  isReturning?: boolean;
  output: (message: string | Promise<string>) => void;
};

/**
 * A parsed command. It returns the result that `execute store` would keep, or throws. A function
 * that ends without `return` has no result, and nothing is stored.
 */
export type Action = (source: Source) => number | undefined;
export type Command = (reader: Reader, world: World) => Action;

/** A tick's functions fail many commands on purpose, so it skips the stack trace, which is costly. */
export function fail(message: string): never {
  throw Object.assign(Object.create(CommandFailure.prototype) as CommandFailure, { message });
}

/** A success that only the sender hears of. */
export function reply(source: Source, message: string, result = 1): number {
  if (!source.sender || source.world.rule("send_command_feedback")) source.output(message);
  return result;
}

/** A success that is also echoed to operators and to the log. */
export function report(source: Source, message: string, result = 1): number {
  const { world, sender, informsOps, isSilent } = source;
  if (isSilent) return result;
  const text = `[${source.name}: ${message}]`;
  if (informsOps && world.rule("send_command_feedback")) {
    for (const player of world.online) {
      if (player.op && player !== sender) player.tell({ text, color: "gray", italic: true });
    }
  }
  if (informsOps && world.rule("log_admin_commands")) world.log.system(text);
  return reply(source, message, result);
}

/** The one target's name, or how many there are. */
export const whom = (targets: { displayName: string }[], plural: string): string =>
  targets.length === 1 && targets[0] ? targets[0].displayName : `${targets.length} ${plural}`;

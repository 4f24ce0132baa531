import type { Action, Source } from "../commands/source";
import type { Compound } from "../syntax/nbt";
import { CommandFailure } from "../syntax/reader";
import type { Character } from "../world/character";
import { SPAWN } from "../world/character";
import type { World } from "../world/world";
import type { Happening } from "./criteria";

/** Thrown by `return`, to end the function that is running. */
export class Return extends Error {
  declare readonly value: number;
  declare readonly isSuccess: boolean;

  /** With no value, it is `return fail`. It skips the stack trace, which costs more than the command. */
  static of(value: number | undefined): Return {
    const fields = { value: value ?? 0, isSuccess: value !== undefined };
    return Object.assign(Object.create(Return.prototype) as Return, fields);
  }
}

/** A function's commands, once its macro lines are filled in. If one is wrong, none of them runs. */
export function linesOf(id: string, world: World, args?: Compound): Action[] {
  try {
    const lines = world.library.functions.get(id) ?? [];
    return lines.map((line) => (typeof line === "function" ? line : line.fill(id, args)));
  } catch (error) {
    if (!(error instanceof CommandFailure)) throw error;
    throw new CommandFailure(`Failed to instantiate function ${id}: ${error.message}`);
  }
}

/** Runs a function in silence. A command that fails does not stop it. Returns what it returns. */
export function runFunction(lines: Action[], caller: Source): Return | undefined {
  const source = { ...caller, sender: undefined, isSilent: true, isReturning: false, output() {} };
  for (const action of lines) {
    caller.world.functionCommands += 1;
    caller.world.quota.spend();
    try {
      action(source);
    } catch (error) {
      if (error instanceof Return) return error;
      if (!(error instanceof CommandFailure)) throw error;
    }
  }
  return undefined;
}

/** Runs a function as the game does by itself: as the server, or as a player who earned it. */
export function runForGame(world: World, id: string, entity?: Character): void {
  const { dimension = "minecraft:overworld", position = SPAWN } = entity?.data ?? {};
  const name = entity?.displayName ?? "Server";
  const lines = world.library.functions.get(id) ?? [];
  // The game has no arguments to give, so it cannot run a function that has macro lines.
  if (!lines.every((line) => typeof line === "function")) return;
  const source = { world, name, entity, dimension, position, informsOps: false, output() {} };
  world.quota.within(() => runFunction(lines, source));
}

/** Grants an advancement, whose reward runs at once. False if the player already has it. */
export function grantAdvancement(world: World, player: Character, id: string): boolean {
  if (player.data.advancements.has(id)) return false;
  player.data.advancements.add(id);
  const reward = world.library.advancements.get(id)?.reward;
  if (reward) runForGame(world, reward, player);
  return true;
}

export function fireTrigger(world: World, player: Character, happening: Happening): void {
  for (const [id, { criterion }] of world.library.advancements)
    if (criterion(happening)) grantAdvancement(world, player, id);
}

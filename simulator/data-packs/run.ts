import type { Source } from "../commands/source";
import { CommandFailure } from "../syntax/reader";
import type { Character } from "../world/character";
import { SPAWN } from "../world/character";
import type { World } from "../world/world";
import type { Happening } from "./criteria";

/** Thrown by `return`, to end the function that is running. */
export class Return extends Error {
  constructor(readonly value: number) {
    super("return");
  }
}

/** Runs a function in silence. A command that fails does not stop it. Returns what it returns. */
export function runFunction(id: string, caller: Source): number | undefined {
  const source = { ...caller, sender: undefined, isSilent: true, output: () => {} };
  for (const action of caller.world.library.functions.get(id) ?? []) {
    caller.world.functionCommands += 1;
    try {
      action(source);
    } catch (error) {
      if (error instanceof Return) return error.value;
      if (!(error instanceof CommandFailure)) throw error;
    }
  }
  return undefined;
}

/** Runs a function as the game does by itself: as the server, or as a player who earned it. */
export function runForGame(world: World, id: string, entity?: Character): void {
  const { dimension = "minecraft:overworld", position = SPAWN } = entity?.data ?? {};
  const name = entity?.displayName ?? "Server";
  runFunction(id, { world, name, entity, dimension, position, informsOps: false, output() {} });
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

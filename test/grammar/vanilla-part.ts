import { pluginCommand } from "../../simulator/commands/plugins";

/** Takes the place of a plugin's command after `execute … run`, so that the rest is still judged. */
const STAND_IN = "list";
const MOD_GAME_RULE = /^gamerule (?!minecraft:)[\w.-]+:/;

/**
 * Rewrites a command as a vanilla server would need it, because the reports describe only vanilla.
 * Returns undefined if the whole command belongs to a plugin or a mod.
 */
export function vanillaPart(line, world, isNested = false) {
  const { release } = world;
  const [name] = line.split(" ");
  // Before 1.20.6, `execute run` on Paper reaches only the game's own commands.
  const isPlain = isNested && release.paper && !release.since("1.20.6");
  if (MOD_GAME_RULE.test(line) || (!isPlain && pluginCommand(name, world))) return undefined;
  // Paper also knows each of the game's commands as `minecraft:<name>`.
  const command = release.paper && !isPlain ? line.replace(/^minecraft:/, "") : line;
  const [, steps, inner] = /^(execute(?: .+?)?? run )(.+)$/s.exec(command) ?? [];
  return inner ? steps + (vanillaPart(inner, world, true) ?? STAND_IN) : command;
}

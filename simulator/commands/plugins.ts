import { paperBanner } from "../server/log";
import { addStack } from "../world/inventory";
import { isItem } from "../world/item-ids";
import { namespaced } from "../world/registries";
import type { PluginCommand, World } from "../world/world";
import { economyCommands } from "./economy";
import type { Command } from "./source";

const error = (message: string) => `§cError:§4 ${message}`;

/** The commands that EssentialsX adds or replaces, with its own arguments and replies. */
function essentials(world: World): Record<string, PluginCommand> {
  return {
    ...economyCommands(world),
    vanish(args) {
      const [name = "", wanted] = args.split(" ");
      const player = world.named(name);
      if (!player) return error("Player not found.");
      player.vanished = wanted ? wanted === "on" : !player.vanished;
      return `§6Vanish for ${player.displayName}§6: ${player.vanished ? "enabled" : "disabled"}`;
    },
    list: (group) =>
      group
        ? error("That group does not exist!")
        : `§6There are §c${world.online.length}§6 out of maximum §c500§6 players online.`,
    give(args) {
      const [name = "", item = "", count = "64"] = args.split(" ");
      const [player, id] = [world.named(name), namespaced(item)];
      if (!player) return error("Player not found.");
      if (!isItem(id, world.release)) return error(`Unknown item name: ${item}.`);
      addStack(player.data.inventory, { id, count: Number(count) || 1, components: new Map() });
      return `§6Giving§c ${count} §6of§c ${item} §6to§c ${player.displayName}§6.`;
    },
    clear(args) {
      const [name = "", item] = args.split(" ");
      const player = world.named(name);
      if (!player) return error("Player not found.");
      if (item) return error(`Unknown item name: ${item}.`);
      player.data.inventory.clear();
      return `§6Cleared all inventory items from§c ${player.displayName}§6.`;
    },
  };
}

function handlerOf(name: string, world: World): PluginCommand | undefined {
  const { release, plugins } = world;
  const builtIn = {
    ...(release.paper && { version: () => `§f${paperBanner(release)}` }),
    ...(release.essentials && essentials(world)),
  };
  return (
    plugins.get(name) ?? new Map(Object.entries(builtIn)).get(name.replace(/^essentials:/, ""))
  );
}

/** A plugin's command shadows the game's, even after `execute run`. */
export function pluginCommand(name: string, world: World, isNested = false): Command | undefined {
  const handler = handlerOf(name, world);
  if (!handler) return undefined;
  const { release, log } = world;
  const { paper } = release;
  const onLines = (text: string) => (paper && text ? `${text}\n` : text);

  /**
   * The reply to a command that threw. Before 1.21.6, Paper catches an exception from a console
   * command, and only logs it.
   */
  function crashed(line: string, cause: unknown): string {
    if (!paper || isNested || release.since("1.21.6"))
      return "An unexpected error occurred trying to execute that command";
    const trace = [
      `Unexpected exception while parsing console command "${line}"`,
      `org.bukkit.command.CommandException: Unhandled exception executing command '${name}'`,
      `Caused by: java.lang.RuntimeException: ${cause instanceof Error ? cause.message : ""}`,
    ];
    log.write(trace.join("\n"), "Server thread", "WARN");
    return "";
  }

  return (reader) => {
    const args = reader.rest().trim();
    return (source) => {
      const line = `${name} ${args}`.trim();
      world.pluginCalls.push(line);
      const printed = new Promise<string>((resolve) => resolve(handler(args)));
      source.output(printed.then(onLines, (cause: unknown) => crashed(line, cause)));
      return 1;
    };
  };
}

import type { Compile } from "../data-packs/library";
import { loadPacks, scanPacks } from "../data-packs/load";
import type { Action, Command, Source } from "./source";
import { fail, reply, report } from "./source";

const label = (id: string) => `[${id} (${id === "vanilla" ? "built-in" : "world"})]`;

const list =
  (which: "enabled" | "available"): Action =>
  (source) => {
    const ids = [...(which === "enabled" ? ["vanilla"] : []), ...scanPacks(source.world)[which]];
    if (ids.length === 0) return reply(source, "There are no more data packs available", 0);
    const listed = `${ids.length} data pack(s) ${which}: ${ids.map(label).join(", ")}`;
    return reply(source, `There are ${listed}`, ids.length);
  };

/** The `reload` and `datapack` commands. As in the game, each answers once the packs are loaded. */
export function dataPackCommands(compile: Compile): Record<string, Command> {
  function load(source: Source, message: string, chosen?: string[]): number {
    report(source, message);
    if (!loadPacks(source.world, compile, chosen)) source.output("Reload failed; keeping old data");
    return 0;
  }

  const datapack: Command = (reader) => {
    const verb = reader.literal("list", "enable", "disable");
    if (verb === "list") return list(reader.literal("enabled", "available"));
    const id = reader.argument().string();
    return (source) => {
      const { packs, enabled } = scanPacks(source.world);
      if (!packs.has(id)) fail(`Unknown data pack '${id}'`);
      if (verb === "enable") {
        if (enabled.includes(id)) fail(`Pack '${id}' is already enabled!`);
        return load(source, `Enabling data pack ${label(id)}`, [...enabled, id]);
      }
      if (!enabled.includes(id)) fail(`Pack '${id}' is not enabled!`);
      const others = enabled.filter((other) => other !== id);
      return load(source, `Disabling data pack ${label(id)}`, others);
    };
  };

  return { datapack, reload: () => (source) => load(source, "Reloading!") };
}

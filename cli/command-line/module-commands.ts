import type { Command } from "commander";
import type { Task } from "../tasks/tasks";

export function defineModuleCommands(command: Command, operate: (task: Task) => Promise<void>) {
  command.description("turn the optional modules on and off");
  command
    .command("list")
    .description("print each module, and whether it is on")
    .action(() => operate({ task: "module-list" }));
  for (const [name, isOn] of [
    ["on", true],
    ["off", false],
  ] as const) {
    command
      .command(`${name} <id>`)
      .description(isOn ? "turn a module on" : "turn a module off; its data is kept")
      .action((id: string) => operate({ task: "module-switch", id, isOn }));
  }
}

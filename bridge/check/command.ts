import type { Command } from "commander";
import { gather } from "../options/gather";
import { addHostOptions } from "../options/host";
import type { CheckOptions } from "./index";
import type { CheckedModule } from "./module-checks";

type LoadModules = () => Promise<readonly CheckedModule[]>;

async function run(command: Command, loadModules: LoadModules): Promise<void> {
  const { checkServer } = await import("./index");
  const modules = await loadModules();
  const interruption = new AbortController();
  // The first Ctrl-C lets the check clean up. A second one ends the process at once.
  const interrupt = () => interruption.abort();
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  process.exitCode = await checkServer(command.optsWithGlobals<CheckOptions>(), {
    print: console.log,
    note: console.error,
    interrupted: interruption.signal,
    modules,
  });
}

/** Its parent, the bridge, reads the flags that both have. They are repeated here for `--help`. */
export const defineCheck = (command: Command, loadModules: LoadModules): Command =>
  addHostOptions(command)
    .description("try what the bridge relies on against this server; exit with 1 on a failure")
    .option("--json", "print JSON")
    .option("--transcript <file>", "write the exchange there, without secrets or names")
    .option("--player <name>", "ask only this player to help, and not everyone online")
    .option("--no-player", "ask nobody, and skip the checks that need a player")
    .option("--wait <seconds>", "how long to wait for each thing that the player must do", "30")
    .option("--module <name>", "check this module even if it is off; may be repeated", gather)
    .action(() => run(command, loadModules));

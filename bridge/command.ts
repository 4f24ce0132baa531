import { Option, type Command } from "commander";
import { collectSooner } from "@/lib/platform/base/heap";
import { defineCheck } from "./check/command";
import { DECIMAL_MARKS } from "./game/sums";
import { lockServer } from "./lock";
import { DEFAULT_COMMANDS, type BridgeOptions } from "./options";
import { addConfigOptions } from "./options/config";
import { gather } from "./options/gather";
import { addHostOptions, readHostOptions } from "./options/host";
import { addLogOptions } from "./options/log";

async function run(options: BridgeOptions): Promise<void> {
  collectSooner();
  const { startBridge } = await import("./index");
  const log = (line: string) => console.log(`${new Date().toISOString()} ${line}`);
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  const lock = await lockServer(readHostOptions(options).stateDir);
  try {
    const bridge = await startBridge({ ...options, log });
    await stopped;
    log("Stopping…");
    await bridge.stop();
  } finally {
    await lock.release();
  }
}

/** Defines the options and the action that `classeur bridge` and the single-file bridge share. */
export function defineBridge(command: Command): Command {
  const key = new Option("--key <key>", "this server's key, from /admin/servers");
  const mark = new Option("--decimal-mark <mark>", "what the economy plugin writes before cents");
  addHostOptions(command)
    .description("link a Minecraft server to the site, through RCON")
    .requiredOption("--url <address>", "the site's address")
    .addOption(key.env("CLASSEUR_SERVER_KEY").makeOptionMandatory())
    .option("--allow-command <words>", "let rewards run what starts so; may be repeated", gather)
    .option("--no-default-commands", `do not let rewards run ${DEFAULT_COMMANDS.join(", ")}`)
    .option("--economy", "let players move money between this server and the site")
    .addOption(mark.choices(DECIMAL_MARKS))
    .option("--resource-pack", "give items the models of the site's resource pack")
    .option("--data-pack", "install Classeur's data pack in the world, and keep it up to date")
    .option("--no-data-pack", "remove that data pack");
  defineCheck(command.command("check"), async () => (await import("./index")).MODULES);
  // A check needs no site, but accepts a whole command line that was written for the bridge.
  command.hook("preSubcommand", () => {
    for (const option of command.options) option.makeOptionMandatory(false);
  });
  return addConfigOptions(addLogOptions(command)).action(run);
}

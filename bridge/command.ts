import { realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { Option, type Command } from "commander";
import { claimFolder } from "@/lib/platform/base/folder-lock";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { sha256 } from "@/lib/platform/base/tokens";
import { DECIMAL_MARKS } from "./game/sums";
import { DEFAULT_COMMANDS, type BridgeOptions } from "./options";
import { addConfigOptions } from "./options/config";
import { addHostOptions, readHostOptions } from "./options/host";
import { addLogOptions } from "./options/log";

const gather = (value: string, earlier: string[] = []) => [...earlier, value];

/**
 * Stops a second bridge from starting for the same server, as the two would overwrite each other's
 * journal. The lock is a socket, which backup tools handle badly, so it is in the temporary folder.
 */
async function lockServer(serverDir: string) {
  const real = await realpath(serverDir).catch(() => path.resolve(serverDir));
  const claim = await claimFolder(path.join(tmpdir(), `classeur-${sha256(real).slice(0, 16)}`));
  if ("server" in claim) return claim;
  await claim.release();
  throw new OperatorError(`A bridge is already running for ${real}: stop it first.`);
}

async function run(options: BridgeOptions): Promise<void> {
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
  command
    .description("link a Minecraft server to the site, through RCON")
    .option("--server-dir <dir>", "the Minecraft server's folder, if it is on this machine")
    .requiredOption("--url <address>", "the site's address")
    .addOption(key.env("CLASSEUR_SERVER_KEY").makeOptionMandatory())
    .option("--rcon-host <host>", "where RCON is, if not where server.properties says")
    .option("--rcon-port <port>", "its port, likewise")
    .option("--allow-command <words>", "let rewards run what starts so; may be repeated", gather)
    .option("--no-default-commands", `do not let rewards run ${DEFAULT_COMMANDS.join(", ")}`)
    .option("--economy", "let players move money between this server and the site")
    .addOption(mark.choices(DECIMAL_MARKS))
    .option("--resource-pack", "give items the models of the site's resource pack")
    .option("--data-pack", "install Classeur's data pack in the world, and keep it up to date")
    .option("--no-data-pack", "remove that data pack");
  return addConfigOptions(addLogOptions(addHostOptions(command))).action(run);
}

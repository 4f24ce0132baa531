import type { Command } from "commander";
import { OperatorError } from "@/lib/platform/base/operator-error";

/** As typed on the command line. */
export interface LogOptions {
  tradeLog?: string | false;
}

export const addLogOptions = (command: Command): Command =>
  command
    .option("--trade-log <name>", "report the trades that the plugin of this [name] logs")
    .option("--no-trade-log", "do not, even if the config is in a plugin's folder");

export function readTradeLog({ tradeLog }: LogOptions, hasFiles: boolean) {
  if (typeof tradeLog !== "string") return tradeLog;
  if (!hasFiles) throw new OperatorError("--trade-log needs files: --server-dir or --sftp.");
  const [, name] = /^\[?([\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,63})\]?$/u.exec(tradeLog.trim()) ?? [];
  // The game logs `/say` under these names, so a chat message could pass for the plugin's line.
  if (name && !["Server", "Rcon", "Not Secure"].includes(name)) return name;
  throw new OperatorError("--trade-log takes the plugin's name, as its log lines have it: TCG.");
}

/** A plugin logs under its folder's name, unless it sets a prefix. */
export const pluginOfFolder = (configDir = ""): string | undefined =>
  /^(?:\.[\\/])?plugins[\\/]([^\\/]+)[\\/]?$/.exec(configDir)?.[1];

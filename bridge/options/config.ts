import path from "node:path";
import type { Command } from "commander";
import { MAX_SYNCED_FILES } from "@/lib/contracts/protocol/config-sync";
import { OperatorError } from "@/lib/platform/base/operator-error";

const DEFAULT_FILES = "config.yml,groups.yml,cards.yml,boosters.yml,objectives.yml,messages.yml";
export const DEFAULT_FOLDER = "classeur/config";
const DEFAULT_BACKUPS = "10";

/** RCON has no success flag, so a reply is judged by its words. "0 errors" is not a failure. */
const USUAL_FAILURE =
  /unknown (or incomplete )?command|incorrect argument|(?<!\b(0|no|without|aucune|sans) )\b(errors?|erreurs?)\b(?! ?: ?0\b)|exception|(?<!\b0 )\bfailed|invalid|could not|échec|échou|impossible/i;

/** As typed on the command line. */
export interface ConfigOptions {
  listen?: string;
  configDir?: string;
  configFiles?: string;
  reloadCommand?: string;
  reloadFailure?: string;
  reloadSuccess?: string;
  keepBackups?: string;
}

export interface Reload {
  command: string;
  accepts: (reply: string) => boolean;
}

export interface ConfigSettings {
  listen: { host: string; port: number } | undefined;
  folder: string;
  allowedFiles: string[];
  reload: Reload | undefined;
  keepBackups: number;
}

export const addConfigOptions = <Given extends Command>(command: Given): Given =>
  command
    .option("--listen <host:port>", "accept the site's config pushes at this address")
    .option("--config-dir <dir>", "where the config goes, in the server's folder", DEFAULT_FOLDER)
    .option(
      "--config-files <names>",
      `the only files that the site may write (default: ${DEFAULT_FILES}, and those of the modules that are on)`,
    )
    .option("--reload-command <command>", "the console command to run once the files are written")
    .option("--reload-failure <pattern>", "a reply that matches it undoes the change")
    .option("--reload-success <pattern>", "a reply that does not match it undoes the change")
    .option("--keep-backups <count>", "how many backups of the config to keep", DEFAULT_BACKUPS);

function readListen(text: string) {
  const [, bracketed, plain, port] = /^(?:\[(.+)]|([^:\s]+)):(\d{1,5})$/.exec(text) ?? [];
  const host = bracketed ?? plain;
  if (host && Number(port) <= 65_535) return { host, port: Number(port) };
  throw new OperatorError(`--listen takes a host and a port, such as 0.0.0.0:8765, not "${text}".`);
}

function readFolder(text: string): string {
  const folder = path.posix.normalize(text.replaceAll("\\", "/"));
  if (!/^(\/|[a-z]:|\.\.(\/|$))/i.test(folder)) return folder.replace(/\/$/, "");
  throw new OperatorError(
    `--config-dir is a path within the server's folder, such as plugins/Cards, not "${text}".`,
  );
}

export function readFileNames(text: string): string[] {
  if (text === "none") return [];
  const names = [...new Set(text.split(",").map((name) => name.trim()))];
  if (names.length <= MAX_SYNCED_FILES && names.every((name) => /^\w[\w.-]{0,99}$/.test(name)))
    return names;
  throw new OperatorError(
    `--config-files takes "none" or file names, such as cards.yml,groups.yml, not "${text}".`,
  );
}

function readPattern(flag: string, text: string | undefined): RegExp | undefined {
  try {
    return text === undefined ? undefined : new RegExp(text, "i");
  } catch {
    throw new OperatorError(`${flag} takes a regular expression, which "${text}" is not.`);
  }
}

function readReload(options: ConfigOptions): Reload | undefined {
  const success = readPattern("--reload-success", options.reloadSuccess);
  const failure = readPattern("--reload-failure", options.reloadFailure);
  const command = options.reloadCommand?.trim().replace(/^\//, "");
  if (!command) {
    if (success ?? failure) throw new OperatorError("A reload pattern needs --reload-command.");
    return undefined;
  }
  if (/\p{Cc}/u.test(command) || Buffer.byteLength(command) > 1000)
    throw new OperatorError("--reload-command takes one line of up to 1,000 bytes.");
  const refusal = failure ?? (success ? undefined : USUAL_FAILURE);
  return { command, accepts: (reply) => !refusal?.test(reply) && (success?.test(reply) ?? true) };
}

function readCount(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new OperatorError(`--keep-backups takes a number from 1 to 999, not "${text}".`);
}

export const readConfigOptions = (options: ConfigOptions): ConfigSettings => ({
  listen: options.listen === undefined ? undefined : readListen(options.listen),
  folder: readFolder(options.configDir ?? DEFAULT_FOLDER),
  // JSON files belong to modules, which write them to their own folders.
  allowedFiles: readFileNames(options.configFiles ?? DEFAULT_FILES).filter(
    (name) => !name.endsWith(".json"),
  ),
  reload: readReload(options),
  keepBackups: readCount(options.keepBackups ?? DEFAULT_BACKUPS),
});

import { OperatorError } from "@/lib/platform/base/operator-error";
import type { DecimalMark } from "../game/sums";
import { readFileNames, type ConfigOptions } from "./config";
import { readHostOptions, type HostOptions } from "./host";
import { readTradeLog, type LogOptions } from "./log";

export const DEFAULT_COMMANDS = "give xp experience effect say tellraw title playsound".split(" ");

/** As typed on the command line. */
export interface BridgeOptions extends ConfigOptions, HostOptions, LogOptions {
  url: string;
  key: string;
  allowCommand?: string[];
  defaultCommands?: boolean;
  resourcePack?: boolean;
  /** True to install the data pack, and false to remove it. If unset, it is left as it is. */
  dataPack?: boolean;
  economy?: boolean;
  decimalMark?: DecimalMark;
}

function readUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new OperatorError(
    "--url takes the site's address with no path, such as https://cards.example.org.",
  );
}

function readKey(text: string): string {
  if (/^[\x21-\x7e]+$/.test(text.trim())) return text.trim();
  throw new OperatorError("--key takes the key that /admin/servers gave for this server.");
}

export function readPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d{0,4}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new OperatorError(`--rcon-port takes a number from 1 to 65535, not "${text}".`);
}

export const wordsOf = (command: string): string[] =>
  command
    .trim()
    .toLowerCase()
    .replace(/^\/?(minecraft:)?/, "")
    .split(/ +/);

function readAllowed({ allowCommand = [], defaultCommands = true }: BridgeOptions): string[][] {
  const allowed = [...(defaultCommands ? DEFAULT_COMMANDS : []), ...allowCommand].map(wordsOf);
  if (allowed.every(([first]) => first)) return allowed;
  throw new OperatorError(
    '--allow-command takes the first words of a command, such as "eco give".',
  );
}

export const readSettings = (options: BridgeOptions) => ({
  url: readUrl(options.url),
  key: readKey(options.key),
  ...readHostOptions(options),
  tradeLog: readTradeLog(options, (options.serverDir ?? options.sftp) !== undefined),
  rconPort: readPort(options.rconPort),
  /** The first words of each allowed command. `*` stands for any one word. */
  allowedCommands: readAllowed(options),
  defaultCommands: options.defaultCommands ?? true,
  /** Set if the owner has listed the files that the site may write. */
  namedFiles: options.configFiles === undefined ? undefined : readFileNames(options.configFiles),
  resourcePack: options.resourcePack ?? false,
  dataPack: options.dataPack,
  economy: options.economy ?? false,
  decimalMark: options.decimalMark,
});

export type Settings = ReturnType<typeof readSettings>;

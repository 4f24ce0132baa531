import { isIPv6 } from "node:net";
import type { Command } from "commander";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { ConfigOptions } from "./config";

/** As typed on the command line. */
export interface HostOptions {
  serverDir?: string;
  sftp?: string;
  sftpKey?: string;
  sftpHostKey?: string;
  stateDir?: string;
  rconHost?: string;
  rconPort?: string;
  /** Passwords come from the environment, because any user of a machine can see command lines. */
  env?: Record<string, string | undefined>;
}

export const addHostOptions = (command: Command): Command =>
  command
    .option("--server-dir <dir>", "the Minecraft server's folder, if it is on this machine")
    .option("--rcon-host <host>", "where RCON is, if not where server.properties says")
    .option("--rcon-port <port>", "its port, likewise")
    .option("--sftp <address>", "a rented server's folder, as sftp://user@host:port/folder")
    .option("--sftp-key <file>", "a private key, if CLASSEUR_SFTP_PASSWORD is not set")
    .option("--sftp-host-key <fingerprint>", "the host's key, if not the first one seen")
    .option("--state-dir <dir>", "where the bridge keeps its journal, if not in --server-dir");

const SFTP_FORM = "--sftp takes an address such as sftp://user@host.example.org:2022.";

function readSftpAddress(text: string) {
  const full = text.includes("://") ? text.trim() : `sftp://${text.trim()}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  if (url?.password)
    throw new OperatorError(
      "Take the password out of --sftp, where others can read it: set CLASSEUR_SFTP_PASSWORD.",
    );
  if (url?.protocol.startsWith("ftp"))
    throw new OperatorError(`FTP is another protocol, which the bridge lacks. ${SFTP_FORM}`);
  if (url?.protocol !== "sftp:" || !url.username || url.port === "0" || url.search || url.hash)
    throw new OperatorError(SFTP_FORM);
  try {
    return {
      host: url.hostname.replace(/^\[|]$/g, "").toLowerCase(),
      port: Number(url.port || 22),
      username: decodeURIComponent(url.username),
      // An empty path, or one that starts with `/~`, is relative to the account's home folder.
      folder: decodeURIComponent(url.pathname).replace(/^\/~(?=\/|$)|^\/?$/, "."),
    };
  } catch {
    throw new OperatorError(`${SFTP_FORM} Write a % as %25.`);
  }
}

function readFingerprint(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const [, digest] = /^(?:SHA256:)?([\w+/]{43})=?$/.exec(text.trim()) ?? [];
  if (digest) return `SHA256:${digest}`;
  throw new OperatorError('--sftp-host-key takes a fingerprint that starts with "SHA256:".');
}

function readSftp({ sftp, sftpKey, sftpHostKey, env = process.env }: HostOptions) {
  if (sftp === undefined) {
    if (sftpKey ?? sftpHostKey)
      throw new OperatorError("--sftp-key and --sftp-host-key need --sftp.");
    return undefined;
  }
  const address = readSftpAddress(sftp);
  const password = env.CLASSEUR_SFTP_PASSWORD || undefined;
  if (!password && !sftpKey)
    throw new OperatorError("SFTP needs CLASSEUR_SFTP_PASSWORD in the environment, or --sftp-key.");
  const passphrase = env.CLASSEUR_SFTP_PASSPHRASE || undefined;
  const hostKey = readFingerprint(sftpHostKey);
  return { ...address, password, keyFile: sftpKey, passphrase, hostKey };
}

export type SftpSettings = NonNullable<ReturnType<typeof readSftp>>;

function readRconHost(text: string | undefined): string | undefined {
  const host = text?.trim().replace(/^\[(.*)]$/, "$1");
  if (host === undefined || isIPv6(host) || /^[^\s:/]+$/.test(host)) return host;
  throw new OperatorError("--rcon-host takes a host alone. Its port goes in --rcon-port.");
}

export function readHostOptions(options: HostOptions & ConfigOptions) {
  const { serverDir, stateDir = serverDir, env = process.env } = options;
  if (serverDir !== undefined && options.sftp !== undefined)
    throw new OperatorError("Give --server-dir or --sftp, not both.");
  const sftp = readSftp(options);
  // Use the SFTP host rather than `server-ip`. On a rented server, that is the address of a
  // container, which cannot be reached from here.
  const rconHost = readRconHost(options.rconHost) ?? sftp?.host;
  const rconPassword = env.CLASSEUR_RCON_PASSWORD || undefined;
  if (serverDir === undefined && !rconHost)
    throw new OperatorError(
      "Say where the server is: --server-dir on this machine, --sftp on a rented one, or " +
        "--rcon-host alone if its files are out of reach.",
    );
  if (serverDir === undefined && !sftp && !rconPassword)
    throw new OperatorError(
      "With neither --server-dir nor --sftp, set CLASSEUR_RCON_PASSWORD in the environment.",
    );
  if (serverDir === undefined && !sftp && (options.listen ?? options.reloadCommand))
    throw new OperatorError("--listen and --reload-command need files: --server-dir or --sftp.");
  if (stateDir === undefined)
    throw new OperatorError(
      "Give --state-dir: a folder of this machine for this server's journal, the same at each start.",
    );
  return { serverDir, stateDir, sftp, rconHost, rconPassword };
}

export type HostSettings = ReturnType<typeof readHostOptions>;

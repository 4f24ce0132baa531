import type { FileAccess } from "@/lib/contracts/protocol/server-status";

/** Repeats the protocol's list, since importing it would bring zod into the browser. */
export const SET_UPS = ["local", "sftp", "none"] as const satisfies readonly FileAccess[];

/** What each way of reaching a server allows. */
const ABILITIES = {
  play: SET_UPS,
  config: ["local", "sftp"],
  dataPack: ["local", "sftp"],
  log: ["local", "sftp"],
  checks: ["local", "sftp"],
  closed: ["local"],
} as const satisfies Record<string, readonly FileAccess[]>;

export const abilitiesOf = (access: FileAccess) =>
  (Object.keys(ABILITIES) as (keyof typeof ABILITIES)[]).map((name) => ({
    name,
    isPossible: ABILITIES[name].some((one) => one === access),
  }));

export interface Connection {
  access: FileAccess;
  siteUrl: string;
  server: { id: number; key: string };
  /**
   * The address as the admin typed it. A host's panel may show `sftp://host:port`, `host:port` or
   * just a host.
   */
  address: string;
  user: string;
}

/** Percent-encodes typed text, so that it stays one word with no special meaning in any shell. */
const escaped = (text: string) =>
  encodeURIComponent(text.toWellFormed()).replace(
    /[!'()*~]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );

/** Undefined if it is not an address. */
export function splitAddress(text: string) {
  const [, host, port, folder = ""] =
    /^(?:sftp:\/\/)?(\w[\w.-]*|\[[\da-f:]+])(?::([1-9]\d{0,4}))?(\/.*)?$/i.exec(text.trim()) ?? [];
  return host && Number(port ?? 1) <= 65_535 ? { host, port, folder } : undefined;
}

export const secretsFileOf = ({ server }: Connection): string => `bridge-${server.id}.env`;

export const secretsOf = ({ access, server }: Connection, rconPassword: string): string =>
  `CLASSEUR_SERVER_KEY=${server.key}\n` +
  (access === "sftp" ? "CLASSEUR_SFTP_PASSWORD=''" : `CLASSEUR_RCON_PASSWORD='${rconPassword}'`);

export function commandOf(connection: Connection): string {
  const { access, siteUrl, server, address, user } = connection;
  const download = `curl -fsSo classeur-bridge.mjs ${siteUrl}/bridge.mjs && node`;
  if (access === "local")
    return `${download} classeur-bridge.mjs --server-dir . --url ${siteUrl} --key ${server.key}`;
  const { host, port, folder } = splitAddress(address) ?? {
    host: "HOST",
    port: "PORT",
    folder: "",
  };
  const path = folder.split("/").map(escaped).join("/");
  const place =
    access === "sftp"
      ? `--sftp "sftp://${escaped(user.trim()) || "USER"}@${host}${port ? `:${port}` : ""}${path}"`
      : `--rcon-host ${host.replace(/[[\]]/g, "")}${port ? ` --rcon-port ${port}` : ""}`;
  return (
    `${download} --env-file=${secretsFileOf(connection)} classeur-bridge.mjs ${place} ` +
    `--state-dir bridge-${server.id} --url ${siteUrl}`
  );
}

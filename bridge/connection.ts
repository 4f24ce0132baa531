import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { FoliaGame, UnsupportedGame, type Dialect } from "./game/game";
import { GameLost, UnreadReply, WrongPassword, type RconAddress } from "./game/rcon";
import { readRelease, UNSEEN } from "./game/server-files";
import type { Host } from "./host";
import { SftpLost } from "./host/sftp-lost";
import type { Settings } from "./options";

// What the running bridge and `bridge check` both need in order to reach the game.

export type RconSettings = Pick<Settings, "rconHost" | "rconPort" | "rconPassword">;

class RconOff extends Error {}

export const propertiesOf = async (host: Host) => (await host.properties?.()) ?? UNSEEN;

/** The flags and the environment come before `server.properties`. */
export function addressOf(
  { isRconOn, host, port, password }: Awaited<ReturnType<typeof propertiesOf>>,
  { rconHost = host, rconPort = port, rconPassword = password }: RconSettings,
): RconAddress {
  if (!isRconOn || !rconPassword) throw new RconOff();
  return { host: rconHost, port: rconPort, password: rconPassword };
}

export interface Release {
  flavour?: string | null;
  gameVersion?: string | null;
}

/** The game's flavour and version, as far as its log and its dialect tell them. */
export const releaseOf = async ({ server }: Host, { isPaper }: Dialect): Promise<Release> => ({
  ...(server && (await readRelease(server))),
  ...(isPaper && { flavour: "paper" }),
});

export const nameOf = ({ flavour, gameVersion }: Release): string =>
  [flavour ?? "Minecraft", gameVersion].filter(Boolean).join(" ");

/** Says why the game cannot be reached, and what to do about it. */
export function explain(error: unknown, address: string, { rconPassword }: RconSettings) {
  const trouble = (code: string, detail: string) => ({ code, detail });
  if (error instanceof RconOff)
    return trouble(
      "rcon_disabled",
      "RCON is off. In server.properties, set enable-rcon=true, an rcon.password and " +
        "broadcast-rcon-to-ops=false, then restart the server.",
    );
  if (error instanceof SftpLost) return trouble(error.code, error.message);
  if (error instanceof WrongPassword && rconPassword)
    return trouble(
      "rcon_wrong_password",
      `The server at ${address} refuses CLASSEUR_RCON_PASSWORD. Compare it with rcon.password, ` +
        "and check that the port is not another server's.",
    );
  if (error instanceof WrongPassword)
    return trouble(
      "rcon_wrong_password",
      `The server at ${address} refuses the rcon.password of server.properties. If it was ` +
        "changed, restart the server; otherwise, check that rcon.port is not another server's.",
    );
  if (error instanceof FoliaGame)
    return trouble(
      "folia",
      "Folia is not supported. It has no scoreboard, data, trigger or team command, and the " +
        "bridge needs those to count kills, hear players and move items. Use Paper instead.",
    );
  if (error instanceof UnsupportedGame)
    return trouble("unsupported_version", "Classeur needs Minecraft 1.20.5 or later.");
  if (error instanceof UnreadReply)
    return trouble(
      "unread_reply",
      `The bridge does not understand the game at ${address}: ${error.message}.`,
    );
  if (error instanceof GameLost)
    return trouble(
      "rcon_unreachable",
      `The game does not answer at ${address}: ${error.message}. If it is running, restart it ` +
        "so that it reads server.properties.",
    );
  const code = error instanceof OperatorError ? "server_files" : "bridge_failure";
  return trouble(code, errorMessage(error));
}

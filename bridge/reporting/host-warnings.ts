import { BlockList, isIPv6 } from "node:net";
import { isOfflineUuid } from "@/lib/contracts/minecraft/identity";
import { SFTP_TROUBLES } from "@/lib/contracts/protocol/server-status";
import { warn, type Bridge } from "../context";

const CLEAR_TEXT =
  "RCON is not encrypted, and here it crosses the internet: whoever is on the path can read its " +
  "password and players' sign-in links. Have the host open that port to this machine alone, or " +
  "use a tunnel.";

const OFFLINE =
  "online-mode is false. Unless a proxy checks accounts, anyone can take a player's name, and " +
  "with it their cards.";

/** Loopback, private networks, and the range that VPNs such as Tailscale use. */
const PRIVATE =
  "127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 100.64.0.0/10 ::1/128 fc00::/7";

const familyOf = (address: string) => (isIPv6(address) ? "ipv6" : "ipv4");

const nearby = new BlockList();
for (const [start = "", bits] of PRIVATE.split(" ").map((range) => range.split("/")))
  nearby.addSubnet(start, Number(bits), familyOf(start));

export const crossesInternet = (address: string): boolean =>
  !nearby.check(address, familyOf(address));

/** Updates the warnings about unencrypted RCON, SFTP failures and offline mode. */
export function reviewHost(bridge: Bridge): void {
  const { host, game, status, online } = bridge;
  const peer = game?.rcon.peer;
  if (peer) warn(bridge, "rcon_clear_text", crossesInternet(peer) && CLEAR_TEXT);

  const trouble = host.trouble?.();
  // Warn only while the game is connected. Otherwise `keepLinked` reports what is in the way.
  for (const code of SFTP_TROUBLES)
    warn(bridge, code, !!game && trouble?.code === code && trouble.message);

  // Without server.properties, infer the online mode from the players' UUIDs.
  if (!host.server && online.size > 0) status.onlineMode = ![...online.keys()].some(isOfflineUuid);
  warn(bridge, "offline_mode", status.onlineMode === false && OFFLINE);
}

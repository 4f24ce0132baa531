import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { warn, type Bridge } from "./context";
import { resumeCustody } from "./custody/attempts";
import { detectGame, UnsupportedGame, type Game } from "./game/game";
import { GameLost, Rcon, WrongPassword } from "./game/rcon";
import { readRelease, UNSEEN } from "./game/server-files";
import { SftpLost } from "./host/sftp-lost";
import type { Settings } from "./options";
import { pause, retryDelayMs } from "./pacing";
import { addObjectives, adoptScoreboard } from "./play/objectives";
import { pollGame, setRoster } from "./play/poll";
import { watchTriggers } from "./play/triggers";
import { reviewHost } from "./reporting/host-warnings";

class RconOff extends Error {}

const ECHOES =
  "Operators see the bridge's commands in their chat. Set broadcast-rcon-to-ops=false in " +
  "server.properties, and restart the server.";

function explain(error: unknown, address: string, { rconPassword }: Settings) {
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
  if (error instanceof UnsupportedGame)
    return trouble("unsupported_version", "Classeur needs Minecraft 1.20.5 or later.");
  if (error instanceof GameLost)
    return trouble(
      "rcon_unreachable",
      `The game does not answer at ${address}: ${error.message}. If it is running, restart it ` +
        "so that it reads server.properties.",
    );
  const code = error instanceof OperatorError ? "server_files" : "bridge_failure";
  return trouble(code, errorMessage(error));
}

async function readAddress(bridge: Bridge) {
  const { host, port, password, ...flags } = (await bridge.host.properties?.()) ?? UNSEEN;
  const { rconHost = host, rconPort = port, rconPassword = password } = bridge.settings;
  bridge.status.onlineMode = flags.onlineMode;
  reviewHost(bridge);
  if (!flags.isRconOn || !rconPassword) throw new RconOff();
  warn(bridge, "echoes_to_operators", flags.echoesToOperators && ECHOES);
  return { host: rconHost, port: rconPort, password: rconPassword };
}

async function describeGame({ host, status }: Bridge, game: Game): Promise<string> {
  const release = host.server && (await readRelease(host.server));
  Object.assign(status, release, game.dialect.isPaper && { flavour: "paper" });
  return [status.flavour ?? "Minecraft", status.gameVersion].filter(Boolean).join(" ");
}

/** Connects to the game and polls it. After a failure, tells the operator why and reconnects. */
export async function keepLinked(bridge: Bridge, ended: AbortSignal): Promise<void> {
  const { timing, stopping, status, bells } = bridge;
  const triggers = watchTriggers(bridge);
  let rcon: Rcon | undefined;
  let failures = 0;
  let told: string | undefined;
  const say = (line: string) => line !== told && bridge.log((told = line));
  ended.addEventListener("abort", () => rcon?.close("the bridge is stopping"));

  while (!stopping.aborted) {
    let where = "";
    let readyAtMs = Infinity;
    try {
      const address = await readAddress(bridge);
      where = `${address.host}:${address.port}`;
      stopping.throwIfAborted();
      rcon = new Rcon(address, timing.replyMs);
      await rcon.logIn();
      const game = await detectGame(rcon);
      const unknownMobs = new Set<string>();
      await adoptScoreboard(bridge, game);
      await addObjectives(bridge, game, unknownMobs);
      await resumeCustody(bridge, game);
      say(`Connected to the game: ${await describeGame(bridge, game)} at ${where}.`);
      readyAtMs = performance.now();
      bridge.game = game;
      status.trouble = null;
      bells.heartbeat.ring();
      await pollGame(bridge, game, triggers, unknownMobs);
    } catch (error) {
      if (stopping.aborted) break;
      rcon?.close("the bridge is reconnecting");
      bridge.game = undefined;
      setRoster(bridge, []);
      status.trouble = explain(error, where, bridge.settings);
      say(status.trouble.detail);
      bells.heartbeat.ring();
      // Reset the back-off only after a connection that lasted. One that breaks at once counts as
      // another failure to connect.
      if (performance.now() - readyAtMs > timing.longestRetryMs) failures = 0;
      await pause(retryDelayMs(timing, failures++), stopping);
    }
  }
  await triggers.finish();
}

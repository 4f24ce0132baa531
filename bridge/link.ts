import { CheckFailed, watchChecks } from "./check/watch";
import { addressOf, explain, nameOf, propertiesOf, releaseOf } from "./connection";
import { warn, type Bridge } from "./context";
import { resumeCustody } from "./custody/attempts";
import { detectGame, FoliaGame } from "./game/game";
import { Rcon } from "./game/rcon";
import { pause, retryDelayMs } from "./pacing";
import { addObjectives, adoptScoreboard } from "./play/objectives";
import { pollGame, setRoster } from "./play/poll";
import { watchTriggers } from "./play/triggers";
import { reviewHost } from "./reporting/host-warnings";

const ECHOES =
  "Operators see the bridge's commands in their chat. Set broadcast-rcon-to-ops=false in " +
  "server.properties, and restart the server.";

async function readAddress(bridge: Bridge) {
  const properties = await propertiesOf(bridge.host);
  bridge.status.onlineMode = properties.onlineMode;
  reviewHost(bridge);
  const address = addressOf(properties, bridge.settings);
  warn(bridge, "echoes_to_operators", properties.echoesToOperators && ECHOES);
  return address;
}

/** Connects to the game and polls it. After a failure, tells the operator why and reconnects. */
export async function keepLinked(bridge: Bridge, ended: AbortSignal): Promise<void> {
  const { timing, stopping, status, bells } = bridge;
  const triggers = watchTriggers(bridge);
  const checks = watchChecks(bridge, ended);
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
      const release = await releaseOf(bridge.host, game.dialect);
      // Forget Folia, in case the server that has replaced it does not tell its flavour.
      Object.assign(status, status.flavour === "folia" && { flavour: null }, release);
      const server = { address, game, release };
      await checks.atConnection(server);
      const unknownMobs = new Set<string>();
      await adoptScoreboard(bridge, game);
      await addObjectives(bridge, game, unknownMobs);
      await resumeCustody(bridge, game);
      say(`Connected to the game: ${nameOf(status)} at ${where}.`);
      readyAtMs = performance.now();
      bridge.game = game;
      status.trouble = null;
      bells.heartbeat.ring();
      await checks.during(server, () => pollGame(bridge, game, triggers, unknownMobs));
    } catch (error) {
      if (stopping.aborted) break;
      rcon?.close("the bridge is reconnecting");
      bridge.game = undefined;
      setRoster(bridge, []);
      if (error instanceof FoliaGame) status.flavour = "folia";
      status.trouble =
        error instanceof CheckFailed
          ? { code: "check_failed", detail: error.message }
          : explain(error, where, bridge.settings);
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

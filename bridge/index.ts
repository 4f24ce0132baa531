import { setMaxListeners } from "node:events";
import { Bell } from "@/lib/platform/base/bell";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { startConfigSync } from "./config";
import { findConfigDir } from "./config/find-folder";
import type { Bridge } from "./context";
import { runAtConsole } from "./custody/console";
import { keepDelivering } from "./custody/deliver";
import { keepDataPack } from "./data-pack";
import type { ServerFiles } from "./files";
import { GameLost } from "./game/rcon";
import { WorldSaves } from "./game/world-saves";
import { configFilesOf, openHost, type Host } from "./host";
import { openJournal, STATE_DIR } from "./journal";
import { keepLinked } from "./link";
import { keepReadingLog } from "./log";
import { keepTellingNotices } from "./menus/notices";
import { runModules } from "./modules";
import { Numbering } from "./numbering";
import { readSettings, type BridgeOptions, type Settings } from "./options";
import { pluginOfFolder } from "./options/log";
import { createQueue, pause, TIMING, type Timing } from "./pacing";
import { keepDrainingGrants } from "./play/grants";
import { keepSendingDatabase } from "./plugin/send-database";
import { keepSending, sendReports, VANILLA_ENVIRONMENTS } from "./reporting/courier";
import { keepInTouch, lastProfile } from "./reporting/heartbeat";
import { createSiteClient } from "./site/client";
import { Tickets } from "./tickets";

export { MODULES } from "./modules";

const GRACE_MS = 3000;

export interface Surroundings {
  log?: (line: string) => void;
  files?: ServerFiles;
  timing?: Partial<Timing>;
}

/** Returns once the options and files have been checked. The bridge connects in the background. */
export async function startBridge(options: BridgeOptions & Surroundings) {
  const { log = () => {} } = options;
  const settings = readSettings(options);
  const timing = { ...TIMING, ...options.timing };
  const host = await openHost(settings, { log, timing, files: options.files });
  return startLoops({ ...options, log }, settings, timing, host).catch((error: unknown) => {
    host.close?.();
    throw error;
  });
}

async function startLoops(
  options: BridgeOptions & Pick<Bridge, "log">,
  settings: Settings,
  timing: Timing,
  host: Host,
) {
  const [{ log }, files] = [options, host.state];
  const [stopping, ended] = [new AbortController(), new AbortController()];
  setMaxListeners(0, stopping.signal, ended.signal);
  const bridge: Bridge = {
    ...{ settings, files, log, timing, host },
    journal: await openJournal(files),
    numbering: new Numbering(),
    profile: await lastProfile(files),
    site: createSiteClient(settings.url, settings.key, ended.signal),
    stopping: stopping.signal,
    queues: { custody: createQueue(), reports: createQueue(), sightings: createQueue() },
    bells: { courier: new Bell(), heartbeat: new Bell(), release: new Bell() },
    roster: new EventTarget(),
    status: { fileAccess: host.fileAccess },
    warnings: new Map(),
    turnedOff: new Set(),
    styles: new Map(),
    tickets: new Tickets(),
    saves: new WorldSaves(),
    controls: new Map(),
    environments: new Map(Object.entries(VANILLA_ENVIRONMENTS)),
    online: new Map(),
  };
  const starting = findConfigDir(bridge, options).then(async (configDir) => {
    if (!host.server || !configDir) return undefined;
    const sync = await startConfigSync({
      ...{ url: settings.url, key: settings.key, log, stateDir: STATE_DIR },
      options: { ...options, configDir },
      files: configFilesOf(files, host.server),
      watchMs: settings.sftp && timing.remoteWatchMs,
      onRelease: bridge.bells.release.ring,
      runCommand: (command) =>
        bridge.game
          ? runAtConsole(bridge, bridge.game, command)
          : Promise.reject(new GameLost("the game is not connected")),
    });
    return { ...sync, configDir };
  });
  // If the SFTP host is down, do not wait for the config folder to be found. Any error in the
  // config's set-up then comes after the start, and can only be logged.
  if (!host.trouble?.()) await starting;
  const config = starting.catch((error: unknown) => void log(errorMessage(error)));
  const loops = Promise.all([
    runModules(bridge),
    keepLinked(bridge, ended.signal),
    keepInTouch(bridge),
    keepSending(bridge),
    keepDelivering(bridge),
    keepDataPack(bridge),
    keepTellingNotices(bridge),
    keepDrainingGrants(bridge),
    config.then((sync) =>
      keepReadingLog(bridge, settings.tradeLog ?? pluginOfFolder(sync?.configDir)),
    ),
    config.then((sync) => keepSendingDatabase(bridge, sync?.pluginFolder)),
  ]);

  return {
    /**
     * Gives work under way `graceMs` to finish. With 0, the effect is that of killing the process.
     */
    async stop(graceMs = GRACE_MS): Promise<void> {
      stopping.abort();
      const finished = Promise.all([
        loops.then(() => sendReports(bridge)).catch(() => {}),
        config.then((sync) => sync?.stop()),
      ]);
      if (graceMs > 0) await Promise.race([finished, pause(graceMs, ended.signal)]);
      ended.abort();
      host.close?.();
      await finished;
    },
  };
}

import type { Bridge } from "../context";
import type { GameFiles } from "../host/game-files";
import { SftpLost } from "../host/sftp-lost";
import { DEFAULT_FOLDER, readConfigOptions, type ConfigOptions } from "../options/config";
import { pause, retryDelayMs } from "../pacing";
import { holdsPlugin } from "../plugin/find";

/**
 * An error handler that treats an unreadable folder as not the plugin's. A lost SFTP connection
 * proves nothing about the folder, so that error is rethrown and the search is tried again.
 */
const unlessAway =
  <T>(fallback: T) =>
  (error: unknown): T => {
    if (error instanceof SftpLost) throw error;
    return fallback;
  };

async function look({ log }: Bridge, server: GameFiles, given: string): Promise<string> {
  const entries = await server.list("plugins").catch(unlessAway([]));
  if (given !== DEFAULT_FOLDER) return given;
  const found = [];
  for (const { name, isFolder } of entries) {
    const folder = `plugins/${name}`;
    if (isFolder && (await holdsPlugin(server, folder).catch(unlessAway(false))))
      found.push(folder);
  }
  // Prefer the shortest name, because a copy such as TCG-old or TCG.bak has a longer one.
  const [first = given, second] = found.sort((a, b) => a.length - b.length);
  if (second) log(`Using ${first}, not ${second}. --config-dir chooses another.`);
  return first;
}

async function lookUntilAnswered(bridge: Bridge, given: string) {
  const { server } = bridge.host;
  for (let failures = 0; server && !bridge.stopping.aborted; failures++) {
    const found = await look(bridge, server, given).catch(() => undefined);
    if (found) return found;
    await pause(retryDelayMs(bridge.timing, failures), bridge.stopping);
  }
  return undefined;
}

/**
 * Returns the folder given by `--config-dir`, else the TCG plugin's folder, else the default.
 * Invalid options throw synchronously, without waiting for the host.
 */
export const findConfigDir = (bridge: Bridge, options: ConfigOptions) =>
  lookUntilAnswered(bridge, readConfigOptions(options).folder);

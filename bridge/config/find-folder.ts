import type { Bridge } from "../context";
import type { GameFiles } from "../host/game-files";
import { SftpLost } from "../host/sftp-lost";
import { DEFAULT_FOLDER, readConfigOptions, type ConfigOptions } from "../options/config";
import { pause, retryDelayMs } from "../pacing";
import { holdsPlugin } from "../plugin/find";

/** What cannot be read is not the plugin, but a host that is away says nothing yet. */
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
  // A copy kept as TCG-old or TCG.bak has the longer name.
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

/** The folder of `--config-dir`, else the TCG plugin's if there is one. A bad flag throws at once. */
export const findConfigDir = (bridge: Bridge, options: ConfigOptions) =>
  lookUntilAnswered(bridge, readConfigOptions(options).folder);

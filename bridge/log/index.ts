import { MAX_REPORTED_AT_ONCE, reportedTrade } from "@/lib/contracts/protocol/reported-trades";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { isOutage, keepDoing, warn, type Bridge } from "../context";
import type { GameFiles, OpenFile } from "../host/game-files";
import { pause } from "../pacing";
import { SiteError } from "../site/client";
import { listArchives, loadRecord, readArchive, saveRecord, type ArchivesRead } from "./archives";
import { clockOf, type LogClock } from "./clock";
import { followLatest } from "./latest";
import type { TradeLine } from "./trade-lines";

/**
 * The archives are listed after each rotation, and otherwise once in this many reads of the log.
 */
const LOOKS_PER_LISTING = 12;

async function report(
  bridge: Bridge,
  lines: TradeLine[],
  timeOf: (seconds: number) => number,
): Promise<void> {
  bridge.stopping.throwIfAborted();
  const trades = lines.flatMap(({ seconds, ...line }) => {
    const at = new Date(timeOf(seconds)).toISOString();
    return reportedTrade.safeParse({ ...line, at }).data ?? [];
  });
  while (trades.length > 0)
    await bridge.site("reportTrades", { trades: trades.splice(0, MAX_REPORTED_AT_ONCE) });
}

async function withLog<T>(server: GameFiles, name: string, read: (file: OpenFile) => Promise<T>) {
  const file = await server.open(`logs/${name}`);
  return file ? read(file).finally(() => file.close()) : undefined;
}

function tellOfFaults(bridge: Bridge, read: ArchivesRead): void {
  const faults = Object.entries(read).flatMap(([name, { fault }]) =>
    fault ? [`${name} (${fault})`] : [],
  );
  const detail = `Trades may be missing from logs that cannot be read whole: ${faults.join(", ")}.`;
  warn(bridge, "unread_logs", faults.length > 0 && detail);
}

/** Reports the trades that a plugin has logged to the site, from `latest.log` and the archives. */
export function keepReadingLog(bridge: Bridge, plugin: string | false | undefined) {
  const { server } = bridge.host;
  if (!server || !plugin) return undefined;
  const readLatest = followLatest(plugin);
  let clock: LogClock | undefined;
  let read: ArchivesRead | undefined;
  let waiting: Awaited<ReturnType<typeof listArchives>> = [];
  let [looks, lastSize] = [0, 0];
  bridge.log(`Reading the trades that [${plugin}] writes in the log.`);

  const lookAtLatest = async (file: OpenFile) => {
    if (file.size < lastSize) looks = 0;
    lastSize = file.size;
    const now = (clock = (await clockOf(file)) ?? clock);
    if (now) await readLatest(file, (trades) => report(bridge, trades, now.timeOf));
  };

  const step = async () => {
    await withLog(server, "latest.log", lookAtLatest);
    const known = (read ??= await loadRecord(bridge.files, plugin));
    if (looks++ % LOOKS_PER_LISTING === 0) {
      const archives = await listArchives(server);
      waiting = archives.filter(({ name, stamp }) => known[name]?.stamp !== stamp);
      const names = new Set(archives.map(({ name }) => name));
      read = Object.fromEntries(Object.entries(known).filter(([name]) => names.has(name)));
      tellOfFaults(bridge, read);
    }
    // Read one archive per step, so that years of archives do not hold up today's trades.
    const next = waiting.shift();
    if (!next) return pause(bridge.timing.heartbeatMs, bridge.stopping);
    const timeOf = (seconds: number) => next.dayMs + seconds * 1000 - (clock?.zoneMs ?? 0);
    read[next.name] = await withLog(server, next.name, (file) =>
      readArchive(file, plugin, (trades) => report(bridge, trades, timeOf)),
    ).then(
      (fault) => ({ stamp: next.stamp, fault }),
      (error: unknown) => {
        if (error instanceof SiteError || isOutage(error) || bridge.stopping.aborted) throw error;
        // An empty stamp never matches, so the archive is tried again at each listing.
        return { stamp: "", fault: errorMessage(error) };
      },
    );
    await saveRecord(bridge.files, plugin, read);
  };
  return keepDoing(bridge, "reading the log", () =>
    step().catch((error: unknown) => {
      if (!bridge.stopping.aborted) throw error;
    }),
  );
}

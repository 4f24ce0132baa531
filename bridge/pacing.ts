import { setTimeout as sleep } from "node:timers/promises";

export const TIMING = {
  /** How often the game is asked who is online, who typed a command and who killed a mob. */
  pollMs: 400,
  /** How often the bridge reports to the site, and checks the scoreboard's objectives. */
  heartbeatMs: 5000,
  /** How often the config files are checked through SFTP. */
  remoteWatchMs: 15_000,
  /** How long to wait for an RCON or SFTP reply. It is long because a lagging game answers late. */
  replyMs: 30_000,
  firstRetryMs: 250,
  longestRetryMs: 10_000,
};

export type Timing = typeof TIMING;

export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => {});

/** Doubles at each failure. The jitter keeps a network's bridges from all calling at once. */
export const retryDelayMs = ({ firstRetryMs, longestRetryMs }: Timing, failures: number): number =>
  Math.min(firstRetryMs * 2 ** failures, longestRetryMs) * (0.75 + Math.random() / 4);

/** Returns a function that runs the tasks given to it one at a time, in order. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => Promise<T>): Promise<T> => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

export type Queue = ReturnType<typeof createQueue>;

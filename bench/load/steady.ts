import { setTimeout as sleep } from "node:timers/promises";

/**
 * Starts `task` at a steady rate, whether or not the earlier ones have ended, as a crowd does.
 * Returns a function that stops it, and waits for every result.
 */
export function steadily<Result>(perSecond: number, task: () => Promise<Result>) {
  const startMs = performance.now();
  const started: Promise<Result>[] = [];
  let isStopped = false;
  void (async () => {
    while (!isStopped) {
      const earlyMs = startMs + (started.length * 1000) / perSecond - performance.now();
      if (earlyMs > 0) await sleep(earlyMs);
      else started.push(task());
      // A failure is reported when the results are awaited.
      started.at(-1)?.catch(() => {});
    }
  })();
  return () => {
    isStopped = true;
    return Promise.all(started);
  };
}

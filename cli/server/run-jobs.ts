import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describeError, log, logFailure } from "@/lib/platform/base/log";
import { isConnectionLoss } from "@/lib/platform/base/outage";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Site } from "@/lib/platform/site/site";
import { jobFailures, jobLastSuccess } from "./metrics/instruments";

export interface Job {
  doing: string;
  everyMs: number;
  run: (site: Site, stopping: AbortSignal) => Promise<unknown>;
}

const OUTAGE_PAUSE_MS = 500;
const NOTICED_WITHIN_MS = 1000;

/**
 * The wait after a failure doubles from a second to a minute, whatever the job's usual interval.
 */
const backOffMs = (failures: number) => Math.min(1000 * 2 ** (failures - 1), MINUTE_MS);

async function repeat({ doing, everyMs, run }: Job, site: Site, signal: AbortSignal) {
  const label = { task: doing };
  const isPaused = () => !site.database.isUp || site.database.isFull;
  let failures = 0;
  let lastCause = "";
  jobFailures.inc(label, 0);

  /** Returns how long to wait before the next run. A repeated failure is logged only once. */
  async function runOnce(): Promise<number> {
    if (isPaused()) return OUTAGE_PAUSE_MS;
    try {
      await run(site, signal);
    } catch (error) {
      if (isConnectionLoss(error) || signal.aborted) return OUTAGE_PAUSE_MS;
      // A job may hit an outage before `site.database` has noticed it, and get any kind of error.
      // Wait for it to notice, so that the outage is not logged as this job's failure.
      await sleep(NOTICED_WITHIN_MS, undefined, { signal }).catch(() => {});
      if (isPaused()) return OUTAGE_PAUSE_MS;
      jobFailures.inc(label);
      const cause = describeError(error).summary;
      if (cause !== lastCause) logFailure(doing, error);
      lastCause = cause;
      return backOffMs(++failures) - NOTICED_WITHIN_MS;
    }
    if (failures > 0) log.info(`Succeeded again at ${doing}.`, { failures });
    [failures, lastCause] = [0, ""];
    jobLastSuccess.setToCurrentTime(label);
    return everyMs;
  }

  while (!signal.aborted) await sleep(await runOnce(), undefined, { signal }).catch(() => {});
}

/** Returns a function that stops the jobs and waits for those under way. */
export function runJobs(site: Site, jobs: readonly Job[]): () => Promise<unknown> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const loops = jobs.map((job) => repeat(job, site, stopping.signal));
  return () => {
    stopping.abort();
    return Promise.all(loops);
  };
}

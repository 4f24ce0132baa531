import { constants } from "node:os";
import { log } from "@/lib/platform/base/log";

/** How long requests and jobs under way have to finish. */
export const DRAIN_MS = 5000;

/** The process exits after this long in any case. Docker would kill it after 10 seconds. */
const LIMIT_MS = 9000;

/** One Ctrl-C arrives twice under `npm start`: from the terminal, and passed on by npm. */
const ECHO_MS = 100;

/**
 * Aborts at the first SIGINT or SIGTERM; a second one ends the process at once. Ending early loses
 * nothing that was acknowledged, since every change is one transaction.
 */
export function stopOnSignal(isServing: () => boolean): AbortSignal {
  const stopping = new AbortController();
  let firstAtMs = 0;
  function onSignal(signal: "SIGINT" | "SIGTERM") {
    if (stopping.signal.aborted) {
      if (performance.now() - firstAtMs < ECHO_MS) return;
      log.warn("Stopped at once by a second signal.");
      process.exit(128 + constants.signals[signal]);
    }
    log.info("Stopping…", { signal });
    firstAtMs = performance.now();
    stopping.abort();
    setTimeout(() => {
      if (!isServing()) process.exit(0);
      log.error(`Stopped by force after ${LIMIT_MS / 1000} seconds.`);
      process.exit(1);
    }, LIMIT_MS);
  }
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  return stopping.signal;
}

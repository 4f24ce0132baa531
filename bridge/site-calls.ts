import type { Bridge } from "./context";
import { pause, retryDelayMs } from "./pacing";
import { SiteError } from "./site/client";

const TRIES = 3;

/**
 * Makes a call that moves value, and makes it again if it gets no answer. Every try has the same
 * idempotency key, so a lost answer opens no second pack and buys nothing twice.
 */
export async function callOnce<Answer>(
  bridge: Bridge,
  call: (idempotencyKey: string) => Promise<Answer>,
) {
  const idempotencyKey = crypto.randomUUID();
  for (let tries = 1; ; tries++) {
    try {
      return await call(idempotencyKey);
    } catch (error) {
      // After a 503, as after no answer, the call may have counted.
      const isUnanswered = error instanceof SiteError && [0, 503].includes(error.status);
      if (!isUnanswered || tries === TRIES) throw error;
      await pause(retryDelayMs(bridge.timing, tries), bridge.stopping);
    }
  }
}

/**
 * Makes a long poll about the players who are online. It is cancelled when someone joins or leaves,
 * or when the bridge stops, and then returns undefined.
 */
export async function whileRosterHolds<Answer>(
  bridge: Bridge,
  call: (signal: AbortSignal) => Promise<Answer>,
) {
  const { roster, stopping } = bridge;
  if (stopping.aborted) return undefined;
  const waiting = new AbortController();
  const hangUp = () => waiting.abort();
  roster.addEventListener("change", hangUp);
  stopping.addEventListener("abort", hangUp);
  try {
    return await call(waiting.signal);
  } catch (error) {
    if (waiting.signal.aborted) return undefined;
    throw error;
  } finally {
    roster.removeEventListener("change", hangUp);
    stopping.removeEventListener("abort", hangUp);
  }
}

import { Bell } from "@/lib/platform/base/bell";
import type { LiveTopic } from "@/lib/platform/base/manifests";
import type { LiveHub } from "@/lib/platform/db/live";

/**
 * How often a long poll checks anyway: a deferred delivery falls due with no signal, and a signal
 * can be lost.
 */
const RECHECK_MS = 2500;

interface Waiting {
  live: LiveHub;
  players?: readonly string[];
  /** A module's topic. The request then also looks again when it is refreshed, or the config is. */
  topic?: LiveTopic;
  waitSeconds: number;
  hungUp?: AbortSignal;
}

/**
 * Holds a game server's request until `look` finds something. It looks again whenever one of the
 * players is signalled. Returns undefined if the time runs out, or if either side hangs up.
 */
export async function longPoll<Found>(
  { live, players, topic, waitSeconds, hungUp }: Waiting,
  look: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const deadlineMs = performance.now() + waitSeconds * 1000;
  const watched = new Set(players);
  const news = new Bell();
  let isClosing = false;
  const unsubscribe = live.subscribe({
    onSignal({ players = [], everything, servers, config, module: refreshed }) {
      if (topic && (refreshed === topic || config)) news.ring();
      if (everything || servers || players.some((player) => watched.has(player))) news.ring();
    },
    onClose() {
      isClosing = true;
      news.ring();
    },
  });
  try {
    do {
      const found = await look();
      const leftMs = deadlineMs - performance.now();
      if (found !== undefined || leftMs <= 0) return found;
      await news.wait(Math.min(leftMs, RECHECK_MS), hungUp);
    } while (!isClosing && !hungUp?.aborted);
    return undefined;
  } finally {
    unsubscribe();
  }
}

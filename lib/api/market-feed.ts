import type { LiveHub } from "@/lib/platform/db/live";

/**
 * Writing to a stream costs far more than the bytes written, and every deal concerns every open
 * market page. So deals are gathered, and sent together at most this often.
 */
const GATHER_MS = 1000;
/** With more listeners than this, the wait grows in step, so that the cost stops growing. */
const WRITES_A_SECOND = 500;

type Send = (events: string) => void;

function openFeed(hub: LiveHub) {
  const listeners = new Set<Send>();
  let gathered: string[] = [];
  let pause: NodeJS.Timeout | undefined;

  /** On a quiet market, the first deal is sent at once. Those that follow it wait for the pause. */
  function flush(): void {
    pause = undefined;
    if (gathered.length === 0) return;
    const events = gathered.join("\n\n");
    gathered = [];
    const pauseMs = GATHER_MS * Math.max(1, listeners.size / WRITES_A_SECOND);
    pause = setTimeout(flush, pauseMs).unref();
    for (const send of listeners) send(events);
  }

  hub.subscribe({
    onSignal({ closedListing, newListing }) {
      if (listeners.size === 0) return;
      if (closedListing) gathered.push(`event: listing-closed\ndata: ${closedListing}`);
      if (newListing) gathered.push(`event: listing-opened\ndata: ${newListing}`);
      if (!pause) flush();
    },
    onClose: () => clearTimeout(pause),
  });
  return listeners;
}

const feeds = new WeakMap<LiveHub, Set<Send>>();

/** Sends the listings that open and close, as server-sent events. Returns a function that stops. */
export function followMarket(hub: LiveHub, send: Send): () => void {
  const listeners = feeds.get(hub) ?? openFeed(hub);
  feeds.set(hub, listeners.add(send));
  return () => listeners.delete(send);
}

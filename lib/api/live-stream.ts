import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { LiveHub, Signal } from "@/lib/platform/db/live";
import { followMarket } from "./market-feed";
import type { StreamRight } from "./stream-right";

const HEARTBEAT_MS = 25_000;
/** How often a listener's access is checked anyway. A session that expires sends no signal. */
const RECHECK_MS = 5 * MINUTE_MS;
const STREAMS_PER_LISTENER = 30;
const STREAMS_IN_ALL = 10_000;
/** Anyone can open streams as a visitor from many addresses, so some room is kept for players. */
const STREAMS_OF_VISITORS = 4000;
const BACKLOG = 1000;

const CHANGED = "event: changed\ndata:";
const SERVERS = "event: servers\ndata:";

const openStreams = new Map<string, number>();

export interface Listener {
  /** Streams with the same key share one limit. It names a player, an account or an address. */
  key: string;
  isVisitor?: boolean;
  player: string | undefined;
  market: boolean;
  /** Whether to report changes to the game servers and to the config. For staff and admins. */
  servers?: boolean;
  /** The modules, or the subjects within one, that the open page follows. */
  topics?: readonly string[];
  right?: StreamRight;
}

/**
 * Counts a new stream against this instance's limits, or refuses it. Returns a function to call
 * when the stream closes.
 */
function takePlace({ key, isVisitor }: Listener): () => void {
  const limits = new Map([
    [`one ${key}`, STREAMS_PER_LISTENER],
    ["all", STREAMS_IN_ALL],
  ]);
  if (isVisitor) limits.set("visitors", STREAMS_OF_VISITORS);
  if ([...limits].some(([group, max]) => (openStreams.get(group) ?? 0) >= max))
    throw new Refusal("rate_limited", "Too many open streams.", 30);
  function count(change: 1 | -1) {
    for (const group of limits.keys()) {
      const open = (openStreams.get(group) ?? 0) + change;
      if (open > 0) openStreams.set(group, open);
      else openStreams.delete(group);
    }
  }
  count(1);
  return () => count(-1);
}

/** Runs for every stream at every signal, so it allocates nothing in the usual case. */
function eventsFor({ player, servers, topics }: Listener, signal: Signal): string {
  const isFollowed = signal.module !== undefined && topics?.includes(signal.module);
  const hasChanged =
    signal.everything || isFollowed || (player && signal.players?.includes(player));
  if (servers && (signal.servers ?? signal.config ?? signal.everything))
    return hasChanged ? `${CHANGED}\n\n${SERVERS}` : SERVERS;
  return hasChanged ? CHANGED : "";
}

/**
 * Opens a stream of server-sent events. The events only say that something changed, and the page
 * then fetches what its viewer may see.
 */
export function liveStream(hub: LiveHub, listener: Listener): Response {
  const freePlace = takePlace(listener);
  const { right } = listener;
  let isOpen = true;
  let release = () => {};
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      const close = () => {
        if (!isOpen) return;
        release();
        controller.close();
      };
      const send = (text: string) => {
        if (!isOpen) return;
        controller.enqueue(Buffer.from(`${text}\n\n`));
        // Drop a browser that has stopped reading. It refreshes its page when it reconnects.
        if ((controller.desiredSize ?? 0) < -BACKLOG) close();
      };
      const checkRight = async () => {
        // If the database is down, keep the stream. Its return sends a signal, which checks again.
        if ((await right?.stillHolds().catch(() => true)) ?? true) return;
        // Make the page refresh, so that it shows what its viewer may still see or redirects them.
        send(CHANGED);
        close();
      };
      // Events wait for any access check under way, so that none is sent after access is lost.
      let checking: Promise<void> | undefined;
      const recheck = () => {
        const check = (checking ?? Promise.resolve()).then(checkRight).then(() => {
          if (checking === check) checking = undefined;
        });
        checking = check;
      };
      const tell = (events: string) => {
        if (checking) void checking.then(() => send(events));
        else send(events);
      };
      const rechecks = setInterval(recheck, RECHECK_MS);
      const heartbeat = setInterval(() => send(":"), HEARTBEAT_MS);
      const unsubscribe = hub.subscribe({
        onSignal(signal) {
          if (right && (signal.everything ?? right.mayBeLostBy(signal))) recheck();
          const events = eventsFor(listener, signal);
          if (events !== "") tell(events);
        },
        onClose: close,
      });
      const leaveMarket = listener.market ? followMarket(hub, tell) : undefined;
      release = () => {
        release = () => {};
        isOpen = false;
        clearInterval(rechecks);
        clearInterval(heartbeat);
        unsubscribe();
        leaveMarket?.();
        freePlace();
      };
      send("retry: 2000");
    },
    cancel: () => release(),
  });
  // `no-transform` and `x-accel-buffering` keep compression and proxies from buffering events.
  const headers = {
    "content-type": "text/event-stream",
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  };
  return new Response(body, { headers });
}

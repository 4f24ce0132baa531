import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { LiveHub, Signal } from "@/lib/platform/db/live";
import type { StreamRight } from "./stream-right";

const HEARTBEAT_MS = 25_000;
/** For what sends no signal, such as a session that expires. */
const RECHECK_MS = 5 * MINUTE_MS;
const STREAMS_PER_LISTENER = 30;
const STREAMS_IN_ALL = 10_000;
/** Anyone can be a visitor, from many addresses: they must not take the players' places. */
const STREAMS_OF_VISITORS = 4000;
const BACKLOG = 1000;

const CHANGED = "event: changed\ndata:";

const openStreams = new Map<string, number>();

export interface Listener {
  /** Whose streams are counted together: a player, an account, or a visitor's address. */
  key: string;
  isVisitor?: boolean;
  player: string | undefined;
  market: boolean;
  /** For staff and admins: the game servers, and the config that they should hold. */
  servers?: boolean;
  /** The modules, or the subjects within one, that the open page follows. */
  topics?: readonly string[];
  right?: StreamRight;
}

/** Takes a place on this instance, or refuses. Returns what frees it. */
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

function* eventsFor(listener: Listener, signal: Signal): Generator<string> {
  const { player, market, servers, topics } = listener;
  const isFollowed = signal.module !== undefined && topics?.includes(signal.module);
  if (signal.everything || isFollowed || (player && signal.players?.includes(player)))
    yield CHANGED;
  if (servers && (signal.servers ?? signal.config ?? signal.everything))
    yield "event: servers\ndata:";
  if (market && signal.closedListing) yield `event: listing-closed\ndata: ${signal.closedListing}`;
  if (market && signal.newListing) yield `event: listing-opened\ndata: ${signal.newListing}`;
}

/** Server-sent events. They carry no content: the page fetches what its viewer may see. */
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
        // A browser that has stopped reading reconnects, and refreshes then.
        if ((controller.desiredSize ?? 0) < -BACKLOG) close();
      };
      const checkRight = async () => {
        // If the database is away, its return is a signal, which checks again.
        if ((await right?.stillHolds().catch(() => true)) ?? true) return;
        // The page refreshes, and so finds out where its viewer now belongs.
        send(CHANGED);
        close();
      };
      // Events wait for a check that is under way, so that none follows the loss of the right.
      let checking: Promise<void> | undefined;
      const recheck = () => {
        const check = (checking ?? Promise.resolve()).then(checkRight).then(() => {
          if (checking === check) checking = undefined;
        });
        checking = check;
      };
      const rechecks = setInterval(recheck, RECHECK_MS);
      const heartbeat = setInterval(() => send(":"), HEARTBEAT_MS);
      const unsubscribe = hub.subscribe({
        onSignal(signal) {
          if (right && (signal.everything ?? right.mayBeLostBy(signal))) recheck();
          const events = [...eventsFor(listener, signal)].join("\n\n");
          if (events === "") return;
          if (checking) void checking.then(() => send(events));
          else send(events);
        },
        onClose: close,
      });
      release = () => {
        release = () => {};
        isOpen = false;
        clearInterval(rechecks);
        clearInterval(heartbeat);
        unsubscribe();
        freePlace();
      };
      send("retry: 2000");
    },
    cancel: () => release(),
  });
  // The last two keep compression and reverse proxies from holding events back.
  const headers = {
    "content-type": "text/event-stream",
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  };
  return new Response(body, { headers });
}

import { announce, hearListing, hearRemainder, MARKET_EVENTS, refreshSoon } from "./live-news";

const RECONNECT_MS = 5000;
/** How old a page can be when a link opens it, since it may be cached, prefetched or slow. */
const PAGE_AGE_MS = 30_000;

// All these times are on the server's clock, since the browser's may be wrong.

/** When the frame was rendered. That clears the router's cache, so no page on show is older. */
let frameRenderedAtMs = 0;
/** The time up to which this tab has all the player's news, and when we learnt so. */
let upToDate = { untilMs: 0, learntAt: 0 };

function advanceTo(untilMs: number): void {
  if (untilMs > upToDate.untilMs) upToDate = { untilMs, learntAt: performance.now() };
}

export function noteRender(atMs: number): void {
  frameRenderedAtMs = atMs;
  advanceTo(atMs);
}

/** The path that Back or Forward last led to, until the viewer leaves it by a link. */
let restoredPath: string | undefined;

// Listen before the router does, since React shows the restored page within the router's listener.
if (typeof window !== "undefined")
  addEventListener("popstate", () => (restoredPath = location.pathname));

export function noteNavigation(): void {
  if (restoredPath !== location.pathname) restoredPath = undefined;
}

/** The earliest time at which the page that has just opened may have been rendered. */
function pageRenderedAtMs(): number {
  if (restoredPath !== undefined) return frameRenderedAtMs;
  const nowMs = upToDate.untilMs + Math.floor(performance.now() - upToDate.learntAt);
  return Math.max(frameRenderedAtMs, nowMs - PAGE_AGE_MS);
}

interface Following {
  /** What the page follows besides the player, as the stream's query string. */
  topics: string;
  isPlayer: boolean;
}

/**
 * Keeps a stream open only while the tab is visible, because a browser allows just six connections
 * to a site. Each stream says since when it needs news, and the server replays what was missed.
 */
export function follow({ topics, isPlayer }: Following): () => void {
  let stream: EventSource | undefined;
  let timer: number | undefined;
  let pageSinceMs = pageRenderedAtMs();
  let wasLeft = false;

  function connect() {
    stream?.close();
    clearTimeout(timer);
    if (document.hidden) {
      wasLeft = true;
      return;
    }
    // Someone who is not a player had no stream on other pages, and missed nothing there.
    const sinceMs = isPlayer ? upToDate.untilMs : pageSinceMs;
    const query = topics && `&pageSince=${pageSinceMs}&${topics}`;
    stream = new EventSource(`/api/live?since=${sinceMs}${query}`);
    stream.onopen = () => {
      // No signal reports what players do themselves in another tab.
      if (wasLeft && isPlayer) refreshSoon();
      wasLeft = false;
      announce("servers");
    };
    // The browser reconnects by itself, except after an error status.
    stream.onerror = () => {
      if (stream?.readyState === EventSource.CLOSED)
        timer = window.setTimeout(connect, RECONNECT_MS * (1 + Math.random()));
    };
    stream.addEventListener("heard", ({ lastEventId }) => {
      pageSinceMs = Number(lastEventId);
      advanceTo(pageSinceMs);
    });
    // A change that concerns every open page says over how long to spread their refreshes.
    stream.addEventListener("changed", ({ data }) => {
      setTimeout(refreshSoon, Math.random() * Number(data));
    });
    stream.addEventListener("servers", () => announce("servers"));
    stream.addEventListener("listing-reduced", ({ data }) => {
      const [id, left] = String(data).split(" ");
      hearRemainder(Number(id), Number(left));
    });
    stream.addEventListener("auction", ({ data }) => announce("auction", JSON.parse(String(data))));
    for (const name of MARKET_EVENTS)
      stream.addEventListener(name, ({ data }) => hearListing(name, Number(data)));
  }

  // Wait a moment, since the player and the topics may still change as the page hydrates.
  timer = window.setTimeout(connect);
  document.addEventListener("visibilitychange", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    clearTimeout(timer);
    stream?.close();
  };
}

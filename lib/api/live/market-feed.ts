import type { Signal } from "@/lib/platform/db/live";
import { heardUntil, marketEvents } from "./events";
import type { LiveStream } from "./live-stream";

/**
 * Writing to a socket costs far more than the bytes written, and every deal concerns every open
 * market page. So deals are gathered, and sent together at most this often.
 */
const GATHER_MS = 1000;
/** With more listeners than this, the wait grows in step, so that the cost stops growing. */
const WRITES_A_SECOND = 2000;

/** Sends the listings that open and close to the streams of market pages. */
export class MarketFeed {
  readonly streams = new Set<LiveStream>();
  /** The time of the oldest event that is waiting to be sent, if there is one. */
  waitingSinceMs: number | undefined;
  private gathered = "";
  private pause: NodeJS.Timeout | undefined;

  /** On a quiet market, the first deal is sent at once. Those that follow it wait for the pause. */
  add(signal: Signal): void {
    const events = marketEvents(signal);
    if (events === "" || this.streams.size === 0) return;
    this.gathered += events;
    this.waitingSinceMs ??= Date.now();
    if (!this.pause) this.flush();
  }

  private flush(): void {
    this.pause = undefined;
    if (this.gathered === "") return;
    const events = Buffer.from(this.gathered + heardUntil(Date.now()));
    this.gathered = "";
    this.waitingSinceMs = undefined;
    const pauseMs = GATHER_MS * Math.max(1, this.streams.size / WRITES_A_SECOND);
    this.pause = setTimeout(() => this.flush(), pauseMs).unref();
    for (const stream of this.streams) stream.send(events);
  }
}

import type { Writable } from "node:stream";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Signal } from "@/lib/platform/db/live";
import { CHANGED } from "./events";
import type { StreamRight } from "./stream-right";

/** How often a listener's access is checked anyway. A session that expires sends no signal. */
const RECHECK_MS = 5 * MINUTE_MS;
/** How much may wait to be sent, beyond what the operating system already holds for the socket. */
const BACKLOG_BYTES = 128 * 1024;

/** The events on their way to one browser. */
export class LiveStream {
  /** The access check under way. Events wait for it, so that none is sent after access is lost. */
  private checking: Promise<void> | undefined;
  private later: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: Writable,
    private readonly right: StreamRight | undefined,
  ) {
    const rechecks = setInterval(() => this.recheck(), RECHECK_MS).unref();
    socket.once("close", () => {
      clearInterval(rechecks);
      clearTimeout(this.later);
    });
  }

  send(events: Buffer | string): void {
    if (this.checking) void this.checking.then(() => this.write(events));
    else this.write(events);
  }

  /** Replaces whatever was waiting to be sent later. */
  sendLater(events: () => string, delayMs: number): void {
    clearTimeout(this.later);
    this.later = setTimeout(() => this.send(events()), delayMs).unref();
  }

  recheckAfter(signal: Signal): void {
    if (signal.everything ?? this.right?.mayBeLostBy(signal)) this.recheck();
  }

  close(): void {
    // Do not wait for the browser to close its side, nor for one that has stopped reading.
    if (this.socket.writableLength > 0) this.socket.destroy();
    else if (this.socket.writable) this.socket.end(() => this.socket.destroy());
  }

  private write(events: Buffer | string): void {
    if (!this.socket.writable) return;
    // Drop a browser that has stopped reading. It catches up when it reconnects.
    if (this.socket.writableLength > BACKLOG_BYTES) this.close();
    else this.socket.write(events);
  }

  private recheck(): void {
    const check = (this.checking ?? Promise.resolve()).then(async () => {
      await this.closeUnlessAllowed();
      if (this.checking === check) this.checking = undefined;
    });
    this.checking = check;
  }

  private async closeUnlessAllowed(): Promise<void> {
    // If the database is down, keep the stream. Its return sends a signal, which checks again.
    if ((await this.right?.stillHolds().catch(() => true)) ?? true) return;
    // Make the page refresh, so that it shows what its viewer may still see or redirects them.
    this.write(CHANGED);
    this.close();
  }
}

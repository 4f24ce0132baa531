import type { Server, ServerResponse } from "node:http";
import { Bell } from "@/lib/platform/base/bell";
import { log, logFailure } from "@/lib/platform/base/log";
import { DRAIN_MS } from "../shutdown";

/**
 * How long to wait for a handler after its response has closed. The handler may still be using the
 * database, but Next.js may also never end it if the client has left.
 */
const ABANDONED_MS = 2000;

/** Keeps count of the requests under way, so that the server can stop without cutting one. */
export class Drain {
  private readonly responses = new Set<ServerResponse>();
  private readonly progress = new Bell();
  private isClosing = false;

  /** A request is over once its answer has left and its handler has returned. */
  add(response: ServerResponse, handle: () => Promise<unknown>): void {
    if (this.isClosing) response.shouldKeepAlive = false;
    this.responses.add(response);
    const forget = () => {
      this.responses.delete(response);
      if (this.isClosing) this.progress.ring();
    };
    const handled = handle().catch((error: unknown) => {
      logFailure("answering a request", error);
      response.destroy();
    });
    response.once("close", () => {
      const grace = setTimeout(forget, ABANDONED_MS).unref();
      void handled.then(() => {
        clearTimeout(grace);
        forget();
      });
    });
  }

  async close(server: Server): Promise<void> {
    this.isClosing = true;
    server.close();
    for (const response of this.responses) response.shouldKeepAlive = false;
    const deadlineMs = performance.now() + DRAIN_MS;
    while (this.responses.size > 0 && performance.now() < deadlineMs)
      await this.progress.wait(deadlineMs - performance.now());
    if (this.responses.size > 0)
      log.warn("Cut the requests that had not finished.", { requests: this.responses.size });
    // Browsers open connections ahead of need, which Node does not count as idle.
    server.closeAllConnections();
  }
}

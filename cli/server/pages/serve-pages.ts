import type { IncomingMessage, ServerResponse } from "node:http";
import { gunzipSync } from "node:zlib";
import { isOutage } from "@/lib/platform/base/outage";
import type { Site } from "@/lib/platform/site/site";
import { cachedBytes, cachedPages } from "../metrics/instruments";
import { cachingOf } from "./cached-routes";
import type { Renderer } from "./capture";
import { fillPage } from "./drafted-page";
import { PageCache } from "./page-cache";
import { Overloaded, Queue } from "./queue";
import { takesGzip } from "./request-headers";

/** While one page waits for the database, another can render. */
const RENDERS_AT_ONCE = 3;
/** Fewer than the database's ten connections, so that some stay free for the game. */
const LOOKUPS_AT_ONCE = 6;
/** The longest that pages give way to one urgent request. */
const URGENT_MS = 2000;

export const nonceOf = (response: ServerResponse): string =>
  /'nonce-([^']+)'/.exec(String(response.getHeader("content-security-policy")))?.[1] ?? "";

/** Answers requests for pages, from the cache or in their turn. */
export class Pages {
  private readonly urgent = new Set<ServerResponse>();
  private readonly renders: Queue = new Queue(() => this.placesForRenders());
  private readonly lookups = new Queue(() => (this.urgent.size > 0 ? 2 : LOOKUPS_AT_ONCE));
  private readonly cache: PageCache;

  constructor(
    site: Site,
    private readonly render: Renderer,
  ) {
    this.cache = new PageCache(site, render, this.renders, this.lookups);
  }

  /** Each round trip of an urgent request waits for one step of every render under way. */
  private placesForRenders(): number {
    const isUrgent = this.urgent.size > 0;
    if (this.renders.isCrowded) return isUrgent ? 0 : 1;
    return isUrgent ? 1 : RENDERS_AT_ONCE;
  }

  /** Makes pages give way until this response has ended, but not for a client that stalls. */
  giveWayTo(response: ServerResponse): void {
    const end = () => {
      clearTimeout(limit);
      this.urgent.delete(response);
      this.renders.resume();
    };
    const limit = setTimeout(end, URGENT_MS).unref();
    this.urgent.add(response.once("close", end));
  }

  /** Throws `Overloaded`, with nothing sent, if too many pages are waiting. */
  async serve(request: IncomingMessage, response: ServerResponse, pattern: string): Promise<void> {
    // The browser asked for this page in case its link is followed, so it is the first to go.
    if (request.headers["x-prefetch"] && this.renders.isCrowded) throw new Overloaded();
    const wasSent = await this.sendCached(request, response, pattern).catch((error: unknown) => {
      // The render below meets the outage too, and answers it as any page does.
      if (!isOutage(error)) throw error;
    });
    if (wasSent) return;
    await this.renders.run(async () => response.destroyed || this.render(request, response));
  }

  private async sendCached(request: IncomingMessage, response: ServerResponse, pattern: string) {
    const caching = request.method === "GET" && cachingOf(pattern, request.url ?? "");
    const found = caching && (await this.cache.find(request, caching));
    if (!found) return false;
    const fill = () => fillPage(found.page, nonceOf(response), found.reading);
    const readsDatabase = caching.kind === "shared" && found.reading.player !== null;
    const { headers, body } = await (readsDatabase ? this.lookups.run(fill) : fill());
    const isGzip = takesGzip(request.headers);
    const sent = isGzip ? body : gunzipSync(body);
    cachedPages.inc({ route: pattern, result: found.isHit ? "hit" : "miss" });
    cachedBytes.set(this.cache.shelf.bytes);
    response.writeHead(200, {
      ...headers,
      ...(isGzip && { "content-encoding": "gzip" }),
      "content-length": sent.length,
      "cache-status": found.isHit ? "Classeur; hit" : "Classeur; fwd=miss",
    });
    response.end(sent);
    return true;
  }
}

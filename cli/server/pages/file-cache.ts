import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";
import { lastKnownCatalog } from "@/lib/content/config/versions";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { capture, type Renderer } from "./capture";
import { takesGzip } from "./request-headers";

// A newcomer's first page loads dozens of scripts and pictures. Next.js would route each of them,
// and compress each script again, which costs more than the page itself.

const FILE = /^\/(?:_next\/static|art)\//;
const IN_ALL_BYTES = 12 * 1024 * 1024;
const LARGEST_BYTES = 512 * 1024;
/** What a file takes besides its body, mostly for its headers. */
const OVERHEAD_BYTES = 3072;
const KEPT_FOR_MS = 10 * MINUTE_MS;

/** Has no body if the answer may not be kept, which spares asking twice the next time. */
interface Kept {
  headers: OutgoingHttpHeaders;
  body?: Buffer;
}

/**
 * Keeps the files that Next.js says any cache may keep. Returns a function that sends one, or
 * returns false if it leaves the request to Next.js.
 */
export function cacheFiles(db: Db, render: Renderer) {
  const files = new LRUCache<string, Kept>({
    maxSize: IN_ALL_BYTES,
    ttl: KEPT_FOR_MS,
    sizeCalculation: ({ body }, key) => OVERHEAD_BYTES + key.length + (body?.length ?? 0),
  });
  let catalog = lastKnownCatalog(db);

  /** Asks with no cookie, so that the answer is one that a visitor would get. */
  async function load(url: string, encoding: string): Promise<Kept> {
    const { status, headers, body } = await capture(render, url, { "accept-encoding": encoding });
    const isPublic = String(headers["cache-control"]).startsWith("public");
    if (status !== 200 || !isPublic || body.length > LARGEST_BYTES) return { headers: {} };
    return { headers: { ...headers, "content-length": body.length }, body };
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<boolean> => {
    const { url = "", method, headers } = request;
    const isConditional = headers["if-none-match"] ?? headers["if-modified-since"] ?? headers.range;
    if (method !== "GET" || !FILE.test(url) || isConditional) return false;
    // The config decides which pictures exist, and who may see a player's face.
    const live = lastKnownCatalog(db);
    if (live !== catalog) files.clear();
    catalog = live;
    const encoding = takesGzip(headers) ? "gzip" : "identity";
    const key = `${encoding} ${url}`;
    const known = files.get(key);
    const file = known ?? (await load(url, encoding));
    if (!known && live === catalog) files.set(key, file);
    if (file.body) response.writeHead(200, file.headers).end(file.body);
    return file.body !== undefined;
  };
}

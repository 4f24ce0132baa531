import type { IncomingMessage, ServerOptions, ServerResponse } from "node:http";
import { Refusal } from "@/lib/platform/base/refusal";

export const SERVER_LIMITS: ServerOptions = {
  maxHeaderSize: 16 * 1024,
  headersTimeout: 20_000,
  // The time to receive a request, not to answer it. It allows for the largest import at 2 Mbit/s.
  requestTimeout: 330_000,
  connectionsCheckingInterval: 5000,
  // Longer than a proxy's 60 s, so that we never close a connection just as it is reused.
  keepAliveTimeout: 65_000,
};

/** The same as `bodySizeLimit` in next.config.js. Next.js's own check would answer with a 500. */
const MAX_ACTION_BYTES = 256 * 1024;

/** Route handlers have their own size limits, and read a large body only once they know the caller. */
const ROUTES = /^\/(?:api|admin\/[^/]+)\/./;

const tooLarge = () => new Refusal("body_too_large", "A form or an action is limited to 256 kB.");

/** Reads a body of unknown length to its end, and puts it back for Next.js. */
function measureChunks(request: IncomingMessage): Promise<void> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const stop = () => request.off("readable", take).off("close", leave);
    const leave = () => reject(new Refusal("invalid_input", "The body was cut short."));
    function take() {
      while (request.readableLength > 0) {
        const chunk = request.read() as Buffer;
        chunks.push(chunk);
        size += chunk.length;
      }
      if (size > MAX_ACTION_BYTES) {
        stop().resume();
        reject(tooLarge());
      } else if (request.complete) {
        stop().unshift(Buffer.concat(chunks));
        resolve();
      }
    }
    request.on("readable", take).on("close", leave);
  });
}

export async function requireSmallBody(request: IncomingMessage, path: string): Promise<void> {
  const { headers } = request;
  if (ROUTES.test(path) && !headers["next-action"]) return;
  if (Number(headers["content-length"]) > MAX_ACTION_BYTES) throw tooLarge();
  if (headers["transfer-encoding"]) await measureChunks(request);
}

/**
 * Discards the rest of a half-read body, which would hold up the next request on the connection.
 */
export function discardUnreadBody(request: IncomingMessage, response: ServerResponse): void {
  response.once("finish", () => {
    if (request.complete) return;
    request.unpipe().removeAllListeners("data").removeAllListeners("readable");
    setImmediate(() => request.resume());
  });
}

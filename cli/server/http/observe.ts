import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { log } from "@/lib/platform/base/log";
import type { Availability } from "@/lib/platform/db/availability";
import { openStreams, requests, requestSeconds, requestsUnderWay } from "../metrics/instruments";
import type { SiteResponse } from "./site-response";
import { STREAM, WAITING } from "./waiting-routes";

const METHODS = new Set(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"]);
const SLOW_MS = 2000;
const CLIENT_LEFT = 499;

/** A proxy's id is kept if it is hexadecimal or a UUID, as nginx's `$request_id` is. */
function requestId({ headers }: IncomingMessage): string {
  const given = headers["x-request-id"];
  return typeof given === "string" && /^[0-9a-f-]{16,36}$/i.test(given) ? given : randomUUID();
}

/**
 * Counts and logs a request when it ends. Its URL may hold a token, so only the route is logged.
 */
export function observe(
  request: IncomingMessage,
  response: SiteResponse,
  route: string,
  database: Availability,
): void {
  const startedMs = performance.now();
  const id = requestId(request);
  const method = request.method && METHODS.has(request.method) ? request.method : "OTHER";
  const underWay = route === STREAM ? openStreams : requestsUnderWay;
  response.setHeader("x-request-id", id);
  underWay.inc();
  response.once("close", () => {
    const ms = performance.now() - startedMs;
    const status = response.headersSent ? response.statusCode : CLIENT_LEFT;
    const waits = WAITING.has(route);
    underWay.dec();
    requests.inc({ method, route, status });
    if (!waits) requestSeconds.observe({ method, route }, ms / 1000);

    const fields = { id, method, route, status, ms: Math.round(ms * 10) / 10 };
    // Do not log these failures as errors. An outage, a full disk or a crowd is logged where it is
    // noticed.
    const isKnown = status === 503 && (database.isFull || response.wasCrowdedOut);
    if (database.failedSince(startedMs) || isKnown) log.http("Request", fields);
    else if (status >= 500) log.error("Failed request", fields);
    else if (ms >= SLOW_MS && !waits) log.info("Slow request", fields);
    else log.http("Request", fields);
  });
}

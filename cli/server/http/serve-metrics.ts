import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { collectDefaultMetrics } from "prom-client";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Site } from "@/lib/platform/site/site";
import { registry } from "../metrics/instruments";
import { siteMetrics } from "../metrics/site-metrics";
import { bearerOf } from "./origin";
import { sendProblem } from "./send-problem";

/**
 * Default gauges that are named like counters, which Prometheus's linter refuses. Dropping them
 * loses nothing, because each is the sum of another metric.
 */
const MISNAMED = ["handles", "requests", "resources"].map((kind) => `nodejs_active_${kind}_total`);

/** Keys are compared by hash, so that the timing reveals neither the key's length nor its start. */
const digest = (key: string) => Buffer.from(sha256(key));

export function serveMetrics(site: Site, key: string) {
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 20 });
  for (const name of MISNAMED) registry.removeSingleMetric(name);
  const ofSite = siteMetrics(site);
  const expected = digest(key);

  return async ({ method, headers }: IncomingMessage, response: ServerResponse): Promise<void> => {
    const given = bearerOf(headers) ?? "";
    if (!timingSafeEqual(digest(given), expected)) {
      response.setHeader("www-authenticate", "Bearer");
      return sendProblem(
        response,
        401,
        "unauthenticated",
        "Send Authorization: Bearer <metrics key>.",
      );
    }
    if (method !== "GET" && method !== "HEAD") {
      response.setHeader("allow", "GET, HEAD");
      return sendProblem(response, 405, "method_not_allowed", `This route takes no ${method}.`);
    }
    const parts = await Promise.all([ofSite(), registry.metrics()]);
    response.writeHead(200, { "content-type": registry.contentType, "cache-control": "no-store" });
    response.end(parts.join("\n"));
  };
}

import type { IncomingMessage, ServerResponse } from "node:http";
import { OUTAGE_HEADERS, OUTAGE_PROBLEM, PROBLEM_HEADERS, problemText } from "@/lib/api/problem";
import type { Site } from "@/lib/platform/site/site";
import { localeOf } from "../pages/request-headers";
import { nonceOf } from "../pages/serve-pages";
import { prepareOutagePage, type Trouble } from "./outage-page";
import { PUBLIC_FILES } from "./public-files";
import type { RoutePattern } from "./route-patterns";
import type { Answer } from "./site-response";

const NEED_NO_DATABASE = new Set([
  "/_next/[...file]",
  "/api/v1/openapi.json",
  "/api/health",
  ...PUBLIC_FILES,
]);

/**
 * Whether a request gets the outage answer while the database is down. A server action does not. It
 * reaches Next.js and fails at once, so the open page can say why and keep what was typed.
 */
export const needsDatabase = ({ headers }: IncomingMessage, { pattern }: RoutePattern): boolean =>
  !NEED_NO_DATABASE.has(pattern) && !headers["next-action"];

/** The Retry-After of a page that was refused because too many were waiting. */
const BUSY_HEADERS = { "retry-after": "2" };

/**
 * Builds the 503 for a database outage or a crowd: an HTML page, or a JSON problem for a route
 * handler.
 */
export async function prepareOutageAnswer(site: Site) {
  const page = await prepareOutagePage(site);
  return (
    request: IncomingMessage,
    response: ServerResponse,
    route: RoutePattern,
    trouble: Trouble = "outage",
  ): Answer => {
    const retry = trouble === "busy" ? BUSY_HEADERS : OUTAGE_HEADERS;
    if (route.isHandler && trouble === "outage") {
      const headers = { ...PROBLEM_HEADERS, ...retry };
      return { status: 503, headers, body: problemText(...OUTAGE_PROBLEM) };
    }
    const type = { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" };
    return {
      status: 503,
      headers: { ...type, ...retry },
      body: page(trouble, localeOf(request.headers), nonceOf(response)),
    };
  };
}

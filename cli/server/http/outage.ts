import type { IncomingMessage, ServerResponse } from "node:http";
import { OUTAGE_HEADERS, OUTAGE_PROBLEM, PROBLEM_HEADERS, problemText } from "@/lib/api/problem";
import { chooseLocale, LOCALE_COOKIE } from "@/lib/platform/i18n/locales";
import type { Site } from "@/lib/platform/site/site";
import { prepareOutagePage } from "./outage-page";
import type { RoutePattern } from "./route-patterns";
import type { Answer } from "./site-response";

const NEED_NO_DATABASE = new Set(["/_next/[...file]", "/api/v1/openapi.json", "/api/health"]);

/**
 * Whether a request gets the outage answer while the database is down. A server action does not. It
 * reaches Next.js and fails at once, so the open page can say why and keep what was typed.
 */
export const needsDatabase = ({ headers }: IncomingMessage, { pattern }: RoutePattern): boolean =>
  !NEED_NO_DATABASE.has(pattern) && !headers["next-action"];

function localeOf({ headers }: IncomingMessage) {
  const cookies = (headers.cookie ?? "").split(";").map((cookie) => cookie.trim().split("="));
  const chosen = cookies.find(([name]) => name === LOCALE_COOKIE)?.[1];
  return chooseLocale(chosen, headers["accept-language"] ?? "");
}

/** Builds the 503 for a database outage: an HTML page, or a JSON problem for a route handler. */
export async function prepareOutageAnswer(site: Site) {
  const page = await prepareOutagePage(site);
  return (request: IncomingMessage, response: ServerResponse, route: RoutePattern): Answer => {
    if (route.isHandler) {
      const headers = { ...PROBLEM_HEADERS, ...OUTAGE_HEADERS };
      return { status: 503, headers, body: problemText(...OUTAGE_PROBLEM) };
    }
    const policy = String(response.getHeader("content-security-policy"));
    const nonce = /'nonce-([^']+)'/.exec(policy)?.[1] ?? "";
    const type = { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" };
    return {
      status: 503,
      headers: { ...type, ...OUTAGE_HEADERS },
      body: page(localeOf(request), nonce),
    };
  };
}

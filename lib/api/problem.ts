import { STATUS_CODES } from "node:http";
import { logFailure } from "@/lib/platform/base/log";
import { isOutage, OUTAGE_RETRY_SECONDS } from "@/lib/platform/base/outage";
import { isRefusal, statusOf } from "@/lib/platform/base/refusal";

export const NO_STORE = { "cache-control": "no-store" };

export const JSON_HEADERS = { ...NO_STORE, "content-type": "application/json" };

export const PROBLEM_HEADERS = { ...NO_STORE, "content-type": "application/problem+json" };

export const problemText = (status: number, code: string, detail: string): string =>
  JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, code, detail });

export function problem(status: number, code: string, detail: string): Response {
  return new Response(problemText(status, code, detail), { status, headers: PROBLEM_HEADERS });
}

export const OUTAGE_PROBLEM = [
  503,
  "database_unavailable",
  "The database does not answer.",
] as const;
export const OUTAGE_HEADERS = { "retry-after": String(OUTAGE_RETRY_SECONDS) };

export const outageProblem = (): Response =>
  new Response(problemText(...OUTAGE_PROBLEM), {
    status: 503,
    headers: { ...PROBLEM_HEADERS, ...OUTAGE_HEADERS },
  });

export function problemFor(error: unknown, doing: string): Response {
  if (!isRefusal(error)) {
    logFailure(doing, error);
    if (isOutage(error)) return outageProblem();
    return problem(500, "internal_error", "The request failed. It is safe to send it again.");
  }
  const response = problem(statusOf(error.code), error.code, error.message);
  if (error.retryAfterSeconds) response.headers.set("retry-after", String(error.retryAfterSeconds));
  if (error.code === "unauthenticated" || error.code === "key_revoked")
    response.headers.set("www-authenticate", "Bearer");
  return response;
}

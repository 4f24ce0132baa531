import type { IncomingMessage, ServerResponse } from "node:http";
import { PROBLEM_HEADERS, problemText } from "@/lib/api/problem";
import { isRefusal, Refusal, statusOf } from "@/lib/platform/base/refusal";
import { newToken } from "@/lib/platform/base/tokens";
import { CLIENT_ADDRESS_HEADER } from "@/lib/platform/site/site";
import type { Settings } from "../../settings/settings";
import { setSecurityHeaders } from "./headers";
import { discardUnreadBody, requireSmallBody } from "./limits";
import { clientAddress, isDirectAndLocal, isForgedWrite, isOwnMachine, networkOf } from "./origin";
import { isStaticFile } from "./public-files";
import { createRequestRates } from "./request-rates";

// After a server action redirects, Next.js sends a request to this server with the headers of the
// original one. This header marks such a request, so that it is not checked and counted twice.
const ADMITTED_HEADER = "x-classeur-admitted";
const admitted = newToken();

/** Ask before the gate, which marks every request that it lets through. */
export const followsAnAction = ({ headers }: IncomingMessage): boolean =>
  headers[ADMITTED_HEADER] === admitted;

/**
 * Matches a backslash, or a `.` or `..` segment. No browser sends these in a path, and Next.js
 * would resolve them to a different path from the one that the gate checked.
 */
const DETOUR = /\\|\/(?:\.|%2e){1,2}(?:\/|$)/i;

function isWellFormed(path: string): boolean {
  try {
    return !DETOUR.test(path) && !decodeURIComponent(path).includes("\0");
  } catch {
    return false;
  }
}

/** The rate limit's message is also given in French, since players see it in their browser. */
const inWords = ({ code, message, retryAfterSeconds: seconds }: Refusal) =>
  code === "rate_limited"
    ? `${message}\nTrop de requêtes : réessayez dans ${seconds} s.\n`
    : `${message}\n`;

/** Answers a browser with a plain sentence, and a program with the API's problem document. */
function refuse({ headers }: IncomingMessage, response: ServerResponse, refusal: Refusal): void {
  const { code, message: detail, retryAfterSeconds } = refusal;
  const status = statusOf(code);
  const isRead = headers.accept?.includes("text/html");
  response.writeHead(status, {
    ...PROBLEM_HEADERS,
    ...(isRead && { "content-type": "text/plain; charset=utf-8" }),
    ...(retryAfterSeconds && { "retry-after": String(retryAfterSeconds) }),
  });
  response.end(isRead ? inWords(refusal) : problemText(status, code, detail));
}

/**
 * Creates the check that every request goes through before Next.js. The check returns false when it
 * has refused the request and sent the response itself.
 */
export function createGate(
  settings: Settings,
  dev: boolean,
  onVisit?: (request: IncomingMessage) => void,
) {
  const site = new URL(settings.siteUrl);
  const isHttps = site.protocol === "https:";
  const rates = createRequestRates(settings);

  async function check(request: IncomingMessage, path: string): Promise<void> {
    const { headers, method = "" } = request;
    const peer = request.socket.remoteAddress ?? "";
    if (!isWellFormed(path)) throw new Refusal("invalid_input", "This address is malformed.");
    if (settings.demo && !isDirectAndLocal(headers))
      throw new Refusal("forbidden", "The demo only answers a browser on its own machine.");
    const address = networkOf(clientAddress(peer, headers, settings.proxies));
    const counted = { path, address, headers };
    if (!rates.spendForKey(counted)) {
      onVisit?.(request);
      if (!isOwnMachine(peer, headers)) await rates.spendForBrowser(counted);
    }
    if (isForgedWrite(method, headers, site))
      throw new Refusal("forbidden", "This request must come from the site's own pages.");
    // Next.js would answer such a request with a 500.
    if (isStaticFile(path) && method !== "GET" && method !== "HEAD")
      throw new Refusal("method_not_allowed", `A file takes no ${method}.`);
    await requireSmallBody(request, path);

    headers[ADMITTED_HEADER] = admitted;
    headers[CLIENT_ADDRESS_HEADER] = address;
    // Next.js compares a server action's origin with this header, which a proxy may not have sent.
    headers["x-forwarded-host"] = headers.origin === site.origin ? site.host : headers.host;
    headers["x-forwarded-proto"] = "http";
  }

  return async (request: IncomingMessage, response: ServerResponse): Promise<boolean> => {
    const [path = ""] = (request.url ?? "").split("?", 1);
    setSecurityHeaders(request, response, { path, isHttps, dev });
    discardUnreadBody(request, response);
    try {
      if (!followsAnAction(request)) await check(request, path);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refuse(request, response, error);
      return false;
    }
  };
}

import type { IncomingMessage } from "node:http";
import { log } from "@/lib/platform/base/log";
import type { ProxyFault, Site } from "@/lib/platform/site/site";
import type { Settings } from "../../settings/settings";
import { isDirectAndLocal, isLoopback } from "./origin";

/** Monitors and installers ask for these directly, even when visitors come through a proxy. */
const ASKED_BY_PROGRAMS = /^\/(?:api\/health|metrics|bridge\.mjs)(?:\?|$)/;

const PRIVATE_NETWORK = /^(?:::ffff:)?(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)|^f[cd]\w\w:/i;

const SHARED = "so all visitors count as one, and share its limits on live updates and signing in.";

const ADVICE: Record<ProxyFault, string> = {
  silent:
    `Requests seem to come through a proxy that sends no X-Forwarded-For header, ${SHARED} ` +
    "Have it send one. In nginx: proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;",
  untrusted:
    `Requests come through a proxy on another machine that is not trusted, ${SHARED} ` +
    "Set CLASSEUR_PROXIES to the number of proxies in front of Classeur, usually 1.",
};

type Visit = Pick<IncomingMessage, "headers" | "httpVersion" | "socket">;

/**
 * What a request shows about the proxy. It is "fine" if a trusted proxy names the visitor, a fault
 * if the proxy seems misconfigured, and undefined if the request proves nothing.
 */
function judge({ headers, httpVersion, socket }: Visit, { proxies, siteUrl }: Settings) {
  const peer = socket.remoteAddress ?? "";
  const isTrusted = proxies === undefined ? isLoopback(peer) : proxies > 0;
  if (headers["x-forwarded-for"] !== undefined) {
    if (isTrusted) return "fine";
    return proxies === undefined && PRIVATE_NETWORK.test(peer) ? "untrusted" : undefined;
  }
  const isPublic = !isDirectAndLocal({ host: new URL(siteUrl).host });
  // Left to its defaults, nginx speaks HTTP/1.0 and adds no header at all.
  const looksRelayed = isPublic || !isDirectAndLocal(headers) || httpVersion === "1.0";
  return isTrusted && looksRelayed ? "silent" : undefined;
}

/**
 * Watches for a proxy set-up in which visitors cannot be told apart. Each fault is logged once, and
 * admins see it for as long as it lasts.
 */
export function watchProxy(site: Pick<Site, "proxyFault">, settings: Settings) {
  const told = new Set<ProxyFault>();
  let hasWorked = false;
  return (request: Visit & Pick<IncomingMessage, "url">): void => {
    if (hasWorked || ASKED_BY_PROGRAMS.test(request.url ?? "")) return;
    const verdict = judge(request, settings);
    if (!verdict) return;
    // Stop watching once the proxy has worked. A later request without X-Forwarded-For then comes
    // from someone on the machine itself.
    hasWorked = verdict === "fine";
    site.proxyFault = verdict === "fine" ? undefined : verdict;
    if (verdict === "fine" || told.has(verdict)) return;
    told.add(verdict);
    log.warn(ADVICE[verdict]);
  };
}

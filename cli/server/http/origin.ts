import type { IncomingHttpHeaders } from "node:http";
import { isIPv6 } from "node:net";

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

export const isLoopback = (address: string) => /^(::1|(::ffff:)?127\.[\d.]+)$/.test(address);

/**
 * The client's address, for rate limits. Only the last `proxies` entries of X-Forwarded-For are
 * trusted, because a client can forge the earlier ones.
 */
export function clientAddress(peer: string, headers: IncomingHttpHeaders, proxies?: number) {
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  const hops = [...forwarded.map((hop) => hop.trim()).filter(Boolean), peer];
  const trusted = proxies ?? (isLoopback(peer) ? 1 : 0);
  return hops[Math.max(0, hops.length - 1 - trusted)] ?? peer;
}

/** Whether the request comes straight from this machine, with no proxy, tunnel or DNS rebinding. */
export const isDirectAndLocal = (headers: IncomingHttpHeaders): boolean =>
  /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(headers.host ?? "") &&
  !Object.keys(headers).some((name) => PROXY_HEADER.test(name));

/**
 * The key of an address in rate limits. IPv6 addresses are grouped by /64, because one subscriber
 * can use any address in that range.
 */
export function networkOf(written: string): string {
  // Some proxies add the client's port, which changes with every connection.
  const portless = /^(?:\[(.+)]|([\d.]+):\d+$)/.exec(written)?.slice(1).join("") ?? written;
  const address = portless.replace(/^::ffff:(?=[\d.]+$)/i, "");
  if (!isIPv6(address) || address.includes("%")) return address.slice(0, 64);
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}

/**
 * Whether the request comes from a program on this machine, or from a local proxy that does not
 * name its client. In neither case does the address stand for one visitor.
 */
export const isOwnMachine = (peer: string, headers: IncomingHttpHeaders): boolean =>
  isLoopback(peer) && headers["x-forwarded-for"] === undefined;

export const bearerOf = ({ authorization = "" }: IncomingHttpHeaders): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization)?.[1];

/**
 * Whether this is a write that another site's page may have sent. `SameSite` cookies are not
 * enough, because they are still sent from a sibling subdomain.
 */
export function isForgedWrite(method: string, headers: IncomingHttpHeaders, site: URL): boolean {
  // A request with a key is safe. The site allows no CORS, so a page on another origin cannot add
  // an Authorization header.
  if (["GET", "HEAD", "OPTIONS"].includes(method) || bearerOf(headers)) return false;
  const { origin, cookie, host } = headers;
  if (origin === undefined) return cookie !== undefined;
  if (origin === site.origin) return false;
  if (!URL.canParse(origin)) return true;
  const from = new URL(origin);
  // A proxy may drop the port from `Host`. An origin with the site's host name, but without TLS or
  // on another port, would then match it.
  const isOurNameElsewhere = site.protocol === "https:" && from.host === site.hostname;
  return from.host !== host || isOurNameElsewhere;
}

import type { IncomingHttpHeaders } from "node:http";
import { isIPv6 } from "node:net";

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

export const isLoopback = (address: string) => /^(::1|(::ffff:)?127\.[\d.]+)$/.test(address);

/** Whose allowance a request uses. A client can forge all but the last `proxies` forwarded hops. */
export function clientAddress(peer: string, headers: IncomingHttpHeaders, proxies?: number) {
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  const hops = [...forwarded.map((hop) => hop.trim()).filter(Boolean), peer];
  const trusted = proxies ?? (isLoopback(peer) ? 1 : 0);
  return hops[Math.max(0, hops.length - 1 - trusted)] ?? peer;
}

/** Typed in a browser on this machine: not relayed by a proxy, a tunnel or a rebound DNS name. */
export const isDirectAndLocal = (headers: IncomingHttpHeaders): boolean =>
  /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(headers.host ?? "") &&
  !Object.keys(headers).some((name) => PROXY_HEADER.test(name));

/** Whose allowance an address uses: an IPv6 subscriber has a whole /64 to pick from. */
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

/** A program on this machine, or a proxy that does not say for whom: neither is one visitor. */
export const isOwnMachine = (peer: string, headers: IncomingHttpHeaders): boolean =>
  isLoopback(peer) && headers["x-forwarded-for"] === undefined;

export const bearerOf = ({ authorization = "" }: IncomingHttpHeaders): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization)?.[1];

/** A write that another site's page may have sent. `SameSite` lets a sibling host's through. */
export function isForgedWrite(method: string, headers: IncomingHttpHeaders, site: URL): boolean {
  // No page can add a key to a request for another origin: we allow no CORS.
  if (["GET", "HEAD", "OPTIONS"].includes(method) || bearerOf(headers)) return false;
  const { origin, cookie, host } = headers;
  if (origin === undefined) return cookie !== undefined;
  if (origin === site.origin) return false;
  if (!URL.canParse(origin)) return true;
  const from = new URL(origin);
  // A proxy may drop the port from `Host`, which then matches our name without TLS or on another port.
  const isOurNameElsewhere = site.protocol === "https:" && from.host === site.hostname;
  return from.host !== host || isOurNameElsewhere;
}

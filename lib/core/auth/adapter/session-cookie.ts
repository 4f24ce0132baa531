import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import type { Site } from "@/lib/platform/site/site";

/** Browsers share cookies between the ports of a host, so the demo's cookie has its own name. */
export function sessionCookie({ siteUrl, demo }: Site) {
  const secure = siteUrl.startsWith("https:");
  return { secure, name: `${secure ? "__Host-" : ""}classeur.${demo ? "demo-" : ""}session` };
}

// On the global object, so that a cookie that the HTTP server has decrypted is not decrypted again
// by the pages, which are another bundle in the same process.
const shared = globalThis as { classeurCookies?: LRUCache<string, string> };
const tokensByCookie = (shared.classeurCookies ??= new LRUCache<string, string>({ max: 10_000 }));

/**
 * The session token inside a cookie, or undefined if this site did not issue the cookie. The caller
 * must still look the session up, since it may have ended.
 */
export async function tokenInCookie(site: Site, cookie: string | undefined) {
  if (!cookie) return undefined;
  const known = tokensByCookie.get(cookie);
  if (known) return known;
  const sealed = { token: cookie, salt: sessionCookie(site).name, secret: site.secrets.session };
  const token = (await decode(sealed).catch(() => null))?.sub;
  if (token) tokensByCookie.set(cookie, token);
  return token;
}

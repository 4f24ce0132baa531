import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { lastKnownCatalog } from "@/lib/content/config/versions";
import { currentSite } from "@/lib/platform/site/site";

const ALWAYS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

/** They mean something to a page alone, so the API's answers go without. */
const FOR_PAGES = {
  "cross-origin-opener-policy": "same-origin",
  "permissions-policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
};

// Not for subdomains: they may be the owner's other sites, some without TLS.
const HSTS = "max-age=31536000";

const NOTHING = "default-src 'none'; frame-ancestors 'none'";
/** A worker obeys the policy that its own file came with, and loads its chunks by address. */
const FOR_WORKERS = `${NOTHING}; script-src 'self'`;

/** What forums, chat apps and text editors embed. */
const EMBEDDABLE = /^\/(?:art\/[^/]+|schemas\/[^/]+|players\/[^/]+\/preview\.png)$/;
const HOLDS_A_TOKEN = /^\/(?:login|invite)\/./;

/** The one outside host that pages may load from, if the admin has set one. */
function skinOrigin(): string {
  const template = lastKnownCatalog(currentSite().db)?.settings.web.skin_url;
  return template ? ` ${new URL(template).origin}` : "";
}

function pagePolicy(dev: boolean): string {
  const nonce = `'nonce-${randomBytes(16).toString("base64")}'`;
  return [
    "default-src 'none'",
    `script-src ${nonce} 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : nonce}`,
    // The config's colours and the bars' widths. An attribute has no selector to read a page with.
    "style-src-attr 'unsafe-inline'",
    `img-src 'self' data:${skinOrigin()}`,
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

function policyFor(path: string, dev: boolean): string {
  if (path.startsWith("/api/")) return NOTHING;
  return path.startsWith("/_next/static/") && !dev ? FOR_WORKERS : pagePolicy(dev);
}

export function setSecurityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  { path, isHttps, dev }: { path: string; isHttps: boolean; dev: boolean },
): void {
  const policy = policyFor(path, dev);
  // On the request too, where Next.js reads the nonce for its scripts.
  request.headers["content-security-policy"] = policy;
  const headers = {
    ...ALWAYS,
    ...(policy !== NOTHING && FOR_PAGES),
    ...(isHttps && { "strict-transport-security": HSTS }),
    "content-security-policy": policy,
    "cross-origin-resource-policy": EMBEDDABLE.test(path) ? "cross-origin" : "same-origin",
    // As a referrer, the token would reach a proxy's log with each of the page's files.
    "referrer-policy": HOLDS_A_TOKEN.test(path) ? "strict-origin" : "same-origin",
  };
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

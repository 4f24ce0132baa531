import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { lastKnownCatalog } from "@/lib/content/config/versions";
import { currentSite } from "@/lib/platform/site/site";

const ALWAYS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

/** These headers only affect pages, so the API's answers leave them out. */
const FOR_PAGES = {
  "cross-origin-opener-policy": "same-origin",
  "permissions-policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
};

// No `includeSubDomains`: subdomains may be the owner's other sites, some without TLS.
const HSTS = "max-age=31536000";

const NOTHING = "default-src 'none'; frame-ancestors 'none'";
/**
 * The policy for built files. A web worker obeys the policy that its own file was served with, and
 * it loads its chunks by URL, with no nonce.
 */
const FOR_WORKERS = `${NOTHING}; script-src 'self'`;

/** What forums, chat apps and text editors embed. */
const EMBEDDABLE = /^\/(?:art\/[^/]+|schemas\/[^/]+|(?:[^/]+\/)*preview\.png)$/;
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
    // Style attributes carry the config's colours and the widths of progress bars. They have no
    // selectors, so an injected one cannot read the page.
    "style-src-attr 'unsafe-inline'",
    `img-src 'self' data:${skinOrigin()}`,
    "font-src 'self'",
    "manifest-src 'self'",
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
  // Set the policy on the request too, because Next.js reads the nonce for its scripts there.
  request.headers["content-security-policy"] = policy;
  const headers = {
    ...ALWAYS,
    ...(policy !== NOTHING && FOR_PAGES),
    ...(isHttps && { "strict-transport-security": HSTS }),
    "content-security-policy": policy,
    "cross-origin-resource-policy": EMBEDDABLE.test(path) ? "cross-origin" : "same-origin",
    // Keep the token in this page's URL out of `Referer`. It would otherwise reach a proxy's log
    // with every file that the page loads.
    "referrer-policy": HOLDS_A_TOKEN.test(path) ? "strict-origin" : "same-origin",
  };
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

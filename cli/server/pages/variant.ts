import type { IncomingHttpHeaders } from "node:http";
import { BANNER_COOKIE } from "@/lib/core/announcements/dismissal";
import { LAYOUT_COOKIE } from "@/lib/core/binder/layouts";
import { MARKET_LAYOUT_COOKIE } from "@/lib/features/market/layouts";
import { LOCALE_COOKIE } from "@/lib/platform/i18n/locales";
import { cookieIn, localeOf } from "./request-headers";

/** With these, Next.js's router asks for a part of a page instead of its HTML. */
const ROUTER_HEADERS = [
  "rsc",
  "next-router-state-tree",
  "next-router-prefetch",
  "next-router-segment-prefetch",
  "next-url",
];

/**
 * The only headers that a cached page is rendered with. They are all part of its key, so a page
 * cannot vary by something that the key leaves out.
 */
export function variantOf(
  headers: IncomingHttpHeaders,
  withLayout: boolean,
  bannerId: number | undefined,
): IncomingHttpHeaders {
  const layout = withLayout && cookieIn(headers, LAYOUT_COOKIE);
  const isList = !withLayout && cookieIn(headers, MARKET_LAYOUT_COOKIE) === "list";
  const isDismissed = bannerId && cookieIn(headers, BANNER_COOKIE) === String(bannerId);
  const cookies = [
    `${LOCALE_COOKIE}=${localeOf(headers)}`,
    layout && `${LAYOUT_COOKIE}=${layout}`,
    isList && `${MARKET_LAYOUT_COOKIE}=list`,
    isDismissed && `${BANNER_COOKIE}=${bannerId}`,
  ];
  const variant: IncomingHttpHeaders = {
    cookie: cookies.filter(Boolean).join("; "),
    // Without one, Next.js would send the metadata after the `<head>`.
    "user-agent": "Classeur",
  };
  for (const name of ROUTER_HEADERS) if (name in headers) variant[name] = headers[name];
  return variant;
}

import type { IncomingHttpHeaders } from "node:http";
import { sessionCookie, tokenInCookie } from "@/lib/core/auth/adapter/session-cookie";
import { chooseLocale, LOCALE_COOKIE } from "@/lib/platform/i18n/locales";
import type { Site } from "@/lib/platform/site/site";

/** If the name comes twice, the last one counts, as it does in Next.js. */
export const cookieIn = ({ cookie = "" }: IncomingHttpHeaders, name: string): string | undefined =>
  cookie
    .split(/; */)
    .findLast((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);

export const localeOf = (headers: IncomingHttpHeaders) =>
  chooseLocale(cookieIn(headers, LOCALE_COOKIE), headers["accept-language"] ?? "");

/** Undefined unless this site issued the cookie. The session may have ended since. */
export const sessionTokenIn = (site: Site, headers: IncomingHttpHeaders) =>
  tokenInCookie(site, cookieIn(headers, sessionCookie(site).name));

export const takesGzip = (headers: IncomingHttpHeaders): boolean =>
  /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i.test(headers["accept-encoding"] ?? "");

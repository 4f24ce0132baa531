import type { IncomingHttpHeaders } from "node:http";
import { LRUCache } from "lru-cache";
import { sessionCookie, tokenInCookie } from "@/lib/core/auth/adapter/session-cookie";
import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";
import { currentSite } from "@/lib/platform/site/site";
import type { Settings } from "../../settings/settings";
import { bearerOf } from "./origin";

const REQUESTS_A_MINUTE = 1200;
const CLIENTS_REMEMBERED = 50_000;

/** A page brings dozens of these. They are counted apart, so that none is lost to a busy page. */
const LIGHT = /^\/(?:_next\/static\/|art\/[^/]+$|api\/health$)/;
const LIGHT_PER_REQUEST = 10;

const TAKES_A_KEY = /^\/api\/v1\/(?!openapi\.json)/;

interface Counted {
  path: string;
  address: string;
  headers: IncomingHttpHeaders;
}

/** Only a cookie that this site issued earns its own allowance, since anyone can make up others. */
async function sessionOf({ cookie = "" }: IncomingHttpHeaders): Promise<string | undefined> {
  if (cookie === "") return undefined;
  const site = currentSite();
  const start = `${sessionCookie(site).name}=`;
  const pair = cookie.split("; ").find((one) => one.startsWith(start));
  const token = await tokenInCookie(site, pair?.slice(start.length));
  return token && `session ${token}`;
}

/** Counts in this instance's memory, since a trip to the database would cost more than it saves. */
export function createRequestRates(settings: Settings) {
  const { rateLimit = REQUESTS_A_MINUTE, keyRateLimit = 0 } = settings;
  const windows = new LRUCache<string, { used: number; endsMs: number }>({
    max: CLIENTS_REMEMBERED,
  });

  function spend(client: string, max: number): void {
    if (max === 0) return;
    const now = performance.now();
    let window = windows.get(client);
    if (!window || window.endsMs <= now)
      windows.set(client, (window = { used: 0, endsMs: now + MINUTE_MS }));
    if (++window.used <= max) return;
    const seconds = Math.ceil((window.endsMs - now) / 1000);
    throw new Refusal("rate_limited", `Too many requests: try again in ${seconds} s.`, seconds);
  }

  return {
    /** False if the request is no game server's. The API itself limits the keys that are wrong. */
    spendForKey({ path, headers }: Counted): boolean {
      const key = TAKES_A_KEY.test(path) && bearerOf(headers);
      if (key && keyRateLimit > 0) spend(`key ${sha256(key)}`, keyRateLimit);
      return Boolean(key);
    },
    async spendForBrowser({ path, address, headers }: Counted): Promise<void> {
      if (rateLimit === 0) return;
      const client = (await sessionOf(headers)) ?? `address ${address}`;
      if (LIGHT.test(path)) spend(`light ${client}`, rateLimit * LIGHT_PER_REQUEST);
      else spend(client, rateLimit);
    },
  };
}

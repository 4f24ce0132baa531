import type { IncomingHttpHeaders } from "node:http";
import { LRUCache } from "lru-cache";
import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { sha256 } from "@/lib/platform/base/tokens";
import { currentSite } from "@/lib/platform/site/site";
import type { Settings } from "../../settings/settings";
import { sessionTokenIn } from "../pages/request-headers";
import { bearerOf } from "./origin";
import { isStaticFile } from "./public-files";

const REQUESTS_A_MINUTE = 1200;
const CLIENTS_REMEMBERED = 50_000;

/**
 * Pictures and the health check. One page loads dozens of these and of static files, so together
 * they have their own, larger allowance and do not use up the one for pages.
 */
const LIGHT = /^\/(?:art\/[^/]+$|api\/health$|manifest\.webmanifest$)/;
const LIGHT_PER_REQUEST = 10;

const TAKES_A_KEY = /^\/api\/v1\/(?!openapi\.json)/;

interface Counted {
  path: string;
  address: string;
  headers: IncomingHttpHeaders;
}

/**
 * Identifies the request's session, which has its own allowance. Only a cookie that this site
 * issued counts, since anyone could make up cookies to get more allowances.
 */
async function sessionOf(headers: IncomingHttpHeaders): Promise<string | undefined> {
  const token = headers.cookie && (await sessionTokenIn(currentSite(), headers));
  return token ? `session ${token}` : undefined;
}

/**
 * Counts requests in this instance's memory, since counting them in the database would cost more
 * than the limit saves.
 */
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
    /**
     * Counts a game server's request against its key. Returns false if the request is not an API
     * call with a key. The key is not verified here: the API has its own limit for wrong keys.
     */
    spendForKey({ path, headers }: Counted): boolean {
      const key = TAKES_A_KEY.test(path) && bearerOf(headers);
      if (key && keyRateLimit > 0) spend(`key ${sha256(key)}`, keyRateLimit);
      return Boolean(key);
    },
    async spendForBrowser({ path, address, headers }: Counted): Promise<void> {
      if (rateLimit === 0) return;
      const client = (await sessionOf(headers)) ?? `address ${address}`;
      if (LIGHT.test(path) || isStaticFile(path))
        spend(`light ${client}`, rateLimit * LIGHT_PER_REQUEST);
      else spend(client, rateLimit);
    },
  };
}

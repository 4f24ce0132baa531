import { setCacheBustingSearchParam } from "next/dist/client/components/router-reducer/set-cache-busting-search-param";
import { preloadPicture, preloadScript } from "./preload";

// Pages that were asked for before their link was followed. Next.js's own prefetching does not fit:
// it keeps a page for 30 seconds at least, and cannot be told to forget one.

const LIFETIME_MS = 5000;
/** With the lifetime, this limits a wandering pointer to one request a second. */
const MAX_UNUSED = 5;
const PAUSE_AFTER_FAILURE_MS = 15_000;
/** About what the top of a page shows. */
const PICTURES_PRELOADED = 12;

const HEADERS = {
  rsc: "1",
  // Says that only the root layout is on screen, so the answer suits a link on any page.
  "next-router-state-tree": encodeURIComponent(JSON.stringify(["", { children: ["-", {}] }])),
  // Lets a busy server refuse these requests first.
  "x-prefetch": "1",
} as const;

interface Prefetched {
  /** Null if the request failed. */
  answer: Promise<Response | null>;
  expiresMs: number;
}

const pages = new Map<string, Prefetched>();
let pausedUntilMs = 0;

/** A page's address, without the hash or the parameter that Next.js adds to its requests. */
export function pageKey(address: string): string {
  const url = new URL(address, location.href);
  url.searchParams.delete("_rsc");
  return `${url.pathname}?${url.searchParams.toString()}`;
}

function dropExpired() {
  for (const [key, { expiresMs }] of pages) if (expiresMs <= Date.now()) pages.delete(key);
}

function preloadFilesOf(payload: string) {
  for (const script of new Set(payload.match(/static\/chunks\/[\w%()/.-]+\.js/g)))
    preloadScript(`/_next/${script}`);
  // Faces are left out, because they may come from another host.
  const pictures = new Set(payload.match(/\/art\/(?!avatar-)[\w-]+\.\w+/g));
  [...pictures].slice(0, PICTURES_PRELOADED).forEach(preloadPicture);
}

async function ask(address: string): Promise<Response | null> {
  try {
    const url = new URL(address);
    await setCacheBustingSearchParam(url, HEADERS);
    const response = await fetch(url, { headers: HEADERS });
    if (response.ok) {
      preloadFilesOf(await response.clone().text());
      return response;
    }
    if (response.status < 500) return null;
  } catch {
    // The link's own request reports the failure, if the link is followed.
  }
  pausedUntilMs = Date.now() + PAUSE_AFTER_FAILURE_MS;
  return null;
}

export function prefetchPage(address: string): void {
  dropExpired();
  const key = pageKey(address);
  if (key === pageKey(location.href) || pages.has(key)) return;
  if (pages.size >= MAX_UNUSED || Date.now() < pausedUntilMs) return;
  pages.set(key, { answer: ask(address), expiresMs: Date.now() + LIFETIME_MS });
}

export function prefetchedPage(address: string): Prefetched["answer"] | undefined {
  dropExpired();
  return pages.get(pageKey(address))?.answer;
}

/** Call it as soon as anything that a page shows may have changed. */
export const forgetPrefetchedPages = (): void => pages.clear();

"use client";

import { usePathname, useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState, useSyncExternalStore, useTransition } from "react";
import type { LiveTopic } from "@/lib/platform/base/manifests";

const MARKET_EVENTS = ["listing-closed", "listing-opened"] as const;
const TOPICS: Record<string, string> = {
  market: "market",
  admin: "servers",
  "staff/deliveries": "servers",
};
const GATHER_MS = 150;
const RECONNECT_MS = 5000;

const news = new EventTarget();

function useNews(name: string, onNews: (data: unknown) => void) {
  const onEvent = useEffectEvent((event: Event) => {
    if (event instanceof MessageEvent) onNews(event.data);
  });
  useEffect(() => {
    const listener = (event: Event) => onEvent(event);
    news.addEventListener(name, listener);
    return () => news.removeEventListener(name, listener);
  }, [name]);
}

export const useMarketEvent = (
  name: (typeof MARKET_EVENTS)[number],
  onListing: (id: number) => void,
) => useNews(name, (id) => onListing(Number(id)));

/**
 * Calls `onChange` when a game server or the live config may have changed. Only pages under /admin
 * and /staff/deliveries subscribe to those changes.
 */
export const useServersEvent = (onChange: () => void) => useNews("servers", onChange);

/** Asks for a refresh of the page. Requests that come close together share one. */
export function refreshSoon(): void {
  news.dispatchEvent(new MessageEvent("stale"));
}

/** Runs one refresh at a time. Requests that arrive during a refresh share the next one. */
function useRefreshes() {
  const router = useRouter();
  const [isStale, setStale] = useState(false);
  const [isRefreshing, startRefresh] = useTransition();
  useNews("stale", () => setStale(true));
  useEffect(() => {
    if (!isStale || isRefreshing) return;
    const timer = setTimeout(() => {
      setStale(false);
      startRefresh(() => router.refresh());
    }, GATHER_MS);
    return () => clearTimeout(timer);
  }, [isStale, isRefreshing, router]);
}

/** The module topics that the open page follows, as the stream's query string. */
let followedTopics = "";

function followTopics(query: string): void {
  followedTopics = query;
  news.dispatchEvent(new Event("module"));
}

function onFollow(listener: () => void): () => void {
  news.addEventListener("module", listener);
  return () => news.removeEventListener("module", listener);
}

/** Refreshes the page whenever a module signals one of these topics. Use it once on a page. */
export function FollowTopics({ topics }: { topics: readonly LiveTopic[] }) {
  const query = new URLSearchParams(topics.map((topic) => ["module", topic])).toString();
  useEffect(() => {
    followTopics(query);
    return () => followTopics("");
  }, [query]);
  return null;
}

/**
 * Keeps a stream open only while the tab is visible, because a browser allows just six connections
 * to a site.
 */
function follow(url: string, catchUpAtOnce: boolean): () => void {
  let stream: EventSource | undefined;
  let retry: number | undefined;
  let mayHaveMissed = catchUpAtOnce;

  function connect() {
    stream?.close();
    clearTimeout(retry);
    if (document.hidden) return;
    stream = new EventSource(url);
    stream.onopen = () => {
      if (mayHaveMissed) refreshSoon();
      mayHaveMissed = true;
      news.dispatchEvent(new MessageEvent("servers"));
    };
    // The browser reconnects by itself, except after an error status.
    stream.onerror = () => {
      if (stream?.readyState === EventSource.CLOSED)
        retry = window.setTimeout(connect, RECONNECT_MS);
    };
    stream.addEventListener("changed", refreshSoon);
    for (const name of [...MARKET_EVENTS, "servers"]) {
      stream.addEventListener(name, ({ data }: MessageEvent<string>) =>
        news.dispatchEvent(new MessageEvent(name, { data })),
      );
    }
  }

  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    clearTimeout(retry);
    stream?.close();
  };
}

/**
 * Refreshes the page when the player's data changes, and passes the market's events on to
 * `useMarketEvent`.
 */
export function LiveUpdates({ player }: { player: string | undefined }) {
  useRefreshes();
  const section = /^\/(market|trades|inbox|admin|vault\/game|vault\/money|staff\/deliveries)/.exec(
    usePathname(),
  )?.[1];
  const moduleTopics = useSyncExternalStore(
    onFollow,
    () => followedTopics,
    () => "",
  );
  useEffect(() => {
    const topic = [TOPICS[section ?? ""], moduleTopics].filter(Boolean).join("&");
    if (!player && !topic) return;
    // On a page that other people can change, refresh as soon as the stream opens. Something may
    // have happened since the page was rendered.
    return follow(
      topic ? `/api/live?${topic}` : "/api/live",
      moduleTopics !== "" || (section !== undefined && section !== "admin"),
    );
  }, [player, section, moduleTopics]);
  return null;
}

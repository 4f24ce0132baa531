"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useState, useSyncExternalStore, useTransition } from "react";
import type { LiveTopic } from "@/lib/platform/base/manifests";
import { follow, noteNavigation, noteRender } from "./live-connection";
import { announce, forgetListings, heardListings, news, type MarketEvent } from "./live-news";

export { refreshSoon } from "./live-news";

const TOPICS: Record<string, string> = {
  market: "market",
  admin: "servers",
  "staff/deliveries": "servers",
};
const GATHER_MS = 150;

export function useNews(name: string, onNews: (data: unknown) => void) {
  const onEvent = useEffectEvent((event: Event) => {
    if (event instanceof MessageEvent) onNews(event.data);
  });
  useEffect(() => {
    const listener = (event: Event) => onEvent(event);
    news.addEventListener(name, listener);
    return () => news.removeEventListener(name, listener);
  }, [name]);
}

/**
 * Calls `onListing` for each listing that opens or closes, starting with those already heard of.
 * Closed listings are repeated for each new render, which may be older than the news.
 */
export function useMarketEvent(name: MarketEvent, onListing: (id: number) => void) {
  const isRepeated = name === "listing-closed";
  const search = useSearchParams().toString();
  const repeatKey = isRepeated && search;
  const catchUp = () => heardListings[name].forEach((id) => onListing(id));
  const catchUpInEffect = useEffectEvent(catchUp);
  useEffect(() => catchUpInEffect(), [repeatKey]);
  useNews("rendered", () => isRepeated && catchUp());
  useNews(name, (id) => onListing(Number(id)));
}

/**
 * Calls `onChange` when a game server or the live config may have changed. Only pages under /admin
 * and /staff/deliveries subscribe to those changes.
 */
export const useServersEvent = (onChange: () => void) => useNews("servers", onChange);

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

/** What the components of the open page follow, each as a part of the stream's query string. */
const followed: string[] = [];

function onFollow(listener: () => void): () => void {
  news.addEventListener("follow", listener);
  return () => news.removeEventListener("follow", listener);
}

/** Adds to what the stream follows, for as long as the component is on the page. */
export function useFollow(name: string, values: readonly (string | number)[]): void {
  const query = new URLSearchParams(values.map((value) => [name, String(value)])).toString();
  useEffect(() => {
    if (!query) return;
    followed.push(query);
    announce("follow");
    return () => {
      followed.splice(followed.indexOf(query), 1);
      announce("follow");
    };
  }, [query]);
}

/** Refreshes the page whenever a module signals one of these topics. */
export function FollowTopics({ topics }: { topics: readonly LiveTopic[] }) {
  useFollow("module", topics);
  return null;
}

interface Props {
  player: string | undefined;
  /** The server's clock when it rendered the site's frame. */
  renderedAtMs: number;
}

/**
 * Refreshes the page when the player's data changes, and passes the market's events on to
 * `useMarketEvent`.
 */
export function LiveUpdates({ player, renderedAtMs }: Props) {
  useRefreshes();
  const pathname = usePathname();
  const sectionTopic = TOPICS[/^\/(market|admin|staff\/deliveries)/.exec(pathname)?.[1] ?? ""];
  const pageTopics = useSyncExternalStore(
    onFollow,
    () => followed.join("&"),
    () => "",
  );
  const topics = [sectionTopic, pageTopics].filter(Boolean).join("&");
  useEffect(() => {
    noteRender(renderedAtMs);
    announce("rendered");
  }, [renderedAtMs]);
  useEffect(noteNavigation, [pathname]);
  useEffect(() => forgetListings, [sectionTopic]);
  useEffect(() => {
    if (!player && !topics) return;
    return follow({ topics, isPlayer: player !== undefined });
  }, [player, topics]);
  return null;
}

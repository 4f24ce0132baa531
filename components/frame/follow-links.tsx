"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useTransition } from "react";
import { news } from "@/components/shell/live-news";
import { isPlainClick } from "@/components/ui/clicks";
import { linkOf, watchIntent } from "@/components/ui/link-intent";
import { LoadingBar } from "@/components/ui/loading-bar";
import { forgetPrefetchedPages, prefetchPage } from "@/components/ui/prefetched-pages";
import { toast } from "@/components/ui/toast";
import { interceptRouter, mayPrefetch } from "./router-requests";

/** Addresses that hold a token, and pages that are costly: one recounts the whole ledger. */
const NEVER_PREFETCHED = /^\/(login\/|invite\/|staff\/economy|admin\/config)/;

/** The words that a `Link` left on its anchor, or undefined if the browser should follow it. */
function wayOf(link: HTMLAnchorElement): string | undefined {
  const leaves = link.origin !== location.origin || link.target || link.hasAttribute("download");
  return leaves ? undefined : link.dataset.link;
}

function prefetch(link: HTMLAnchorElement) {
  const way = wayOf(link);
  if (way === undefined || way.includes("late") || NEVER_PREFETCHED.test(link.pathname)) return;
  if (link.ariaDisabled !== "true" && mayPrefetch()) prefetchPage(link.href);
}

function usePrefetching() {
  const busy = useTranslations("common")("busy");
  useEffect(() => interceptRouter(() => toast(busy, true)), [busy]);
  useEffect(() => watchIntent(prefetch), []);
  // A live change refreshes the page only a moment later, and a click may come first.
  useEffect(() => {
    news.addEventListener("stale", forgetPrefetchedPages);
    return () => news.removeEventListener("stale", forgetPrefetchedPages);
  }, []);
  // The player may act, sign out or change language in another tab.
  useEffect(() => {
    addEventListener("blur", forgetPrefetchedPages);
    return () => removeEventListener("blur", forgetPrefetchedPages);
  }, []);
}

/**
 * Prefetches the `Link` that is about to be followed, handles the click, and navigates without a
 * reload. A loading bar shows during any wait.
 */
export function FollowLinks() {
  const router = useRouter();
  const [isPending, startTransition] = useTransition();
  const followed = useRef<HTMLAnchorElement>(null);
  usePrefetching();

  useEffect(() => {
    function follow(event: MouseEvent) {
      const link = linkOf(event);
      const way = link ? wayOf(link) : undefined;
      if (!link || way === undefined || event.defaultPrevented || !isPlainClick(event)) return;
      event.preventDefault();
      followed.current = link;
      const go = way.includes("replace") ? "replace" : "push";
      startTransition(() => router[go](link.href, { scroll: !way.includes("stay") }));
    }
    // Listen on the window, so that a link's own click handler runs first.
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, [router]);

  // A pager's arrow stays under the pointer, and now leads one page further.
  useEffect(() => {
    if (isPending) return;
    const link = followed.current;
    followed.current = null;
    if (link?.matches(":is([rel=next], [rel=prev]):is(:hover, :focus)")) prefetch(link);
  }, [isPending]);

  return isPending && <LoadingBar />;
}

"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";
import { isPlainClick } from "@/components/ui/clicks";
import { LoadingBar } from "@/components/ui/loading-bar";

/**
 * Handles clicks on every `Link`, and navigates without a reload. Pages are dynamic and never
 * prefetched, so a loading bar shows during the wait.
 */
export function FollowLinks() {
  const router = useRouter();
  const [isPending, startTransition] = useTransition();
  useEffect(() => {
    function follow(event: MouseEvent) {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      const way = link?.dataset.link;
      if (!link || way === undefined || event.defaultPrevented || !isPlainClick(event)) return;
      if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
      event.preventDefault();
      const go = way.includes("replace") ? "replace" : "push";
      startTransition(() => router[go](link.href, { scroll: !way.includes("stay") }));
    }
    // Listen on the window, so that a link's own click handler runs first.
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, [router]);
  return isPending && <LoadingBar />;
}

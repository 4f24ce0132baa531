"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";
import { isPlainClick } from "@/components/ui/clicks";
import { LoadingBar } from "@/components/ui/loading-bar";

/** Follows every `Link` without a reload. Pages are dynamic, so none is prefetched: a bar shows the wait. */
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
    // On the window, so that a link's own handler has run first.
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, [router]);
  return isPending && <LoadingBar />;
}

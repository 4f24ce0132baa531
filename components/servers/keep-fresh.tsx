"use client";

import { useEffect } from "react";
import { refreshSoon, useServersEvent } from "@/components/shell/live-updates";

/** The page also polls, since no signal is sent when a server falls silent or its queue grows. */
const RECHECK_MS = 10_000;

export function KeepFresh({ everyMs = RECHECK_MS }: { everyMs?: number }) {
  useServersEvent(refreshSoon);
  useEffect(() => {
    // Check that the site is up first. A failed refresh navigates away from the page, which would
    // lose any new key that it is showing.
    async function recheck() {
      const health = document.hidden ? null : await fetch("/api/health").catch(() => null);
      if (health?.ok) refreshSoon();
    }
    const timer = setInterval(() => void recheck(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return null;
}

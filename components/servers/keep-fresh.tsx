"use client";

import { useEffect } from "react";
import { refreshSoon, useServersEvent } from "@/components/shell/live-updates";

/** A server that falls silent sends no signal, and neither does a growing queue. */
const RECHECK_MS = 10_000;

export function KeepFresh() {
  useServersEvent(refreshSoon);
  useEffect(() => {
    // Asked first: a refresh that fails leaves the page, and any key that it is showing.
    async function recheck() {
      const health = document.hidden ? null : await fetch("/api/health").catch(() => null);
      if (health?.ok) refreshSoon();
    }
    const timer = setInterval(() => void recheck(), RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return null;
}

"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const CHECK_MS = 1000;
/** The longest random delay. It keeps the open pages from all refreshing at the same instant. */
const SPREAD_MS = 3000;

/**
 * Refreshes the page at midnight in the site's time zone, when objectives, sales and charts change.
 * The server works out `inMs`, because the browser's clock may be wrong.
 */
export function RefreshAtMidnight({ inMs }: { inMs: number }) {
  const router = useRouter();
  useEffect(() => {
    const dueMs = Date.now() + inMs + Math.random() * SPREAD_MS;
    // Check the time repeatedly, because one long timeout would stop while the device sleeps.
    const timer = setInterval(() => {
      if (Date.now() < dueMs || document.hidden || !navigator.onLine) return;
      clearInterval(timer);
      router.refresh();
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [inMs, router]);
  return null;
}

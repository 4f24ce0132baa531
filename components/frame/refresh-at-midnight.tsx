"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const CHECK_MS = 1000;
/** So that the pages open at midnight do not all ask at once. */
const SPREAD_MS = 3000;

/** Objectives, sales and charts change with the site's day. `inMs` is by the server's clock. */
export function RefreshAtMidnight({ inMs }: { inMs: number }) {
  const router = useRouter();
  useEffect(() => {
    const dueMs = Date.now() + inMs + Math.random() * SPREAD_MS;
    // One long timeout would stand still while the device sleeps.
    const timer = setInterval(() => {
      if (Date.now() < dueMs || document.hidden || !navigator.onLine) return;
      clearInterval(timer);
      router.refresh();
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [inMs, router]);
  return null;
}

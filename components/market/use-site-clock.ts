"use client";

import { useEffect, useState } from "react";

const TICK_MS = 15_000;

// A page that comes back from the browser's history carries an old time. So only the newest time
// that the site has sent is used to tell how far its clock is from the browser's.
const newest = { siteMs: 0, aheadMs: 0 };

/** The site's time in milliseconds. It starts at `renderedAt`, and moves while the page is open. */
export function useSiteClock(renderedAt: number, tickMs = TICK_MS): number {
  const [now, setNow] = useState(renderedAt);
  useEffect(() => {
    if (renderedAt > newest.siteMs)
      Object.assign(newest, { siteMs: renderedAt, aheadMs: renderedAt - Date.now() });
    const read = () => Date.now() + newest.aheadMs;
    const tick = () => {
      setNow(read());
      timer = setTimeout(tick, tickMs);
    };
    let timer = setTimeout(tick, Math.max(0, renderedAt + tickMs - read()));
    return () => clearTimeout(timer);
  }, [renderedAt, tickMs]);
  return Math.max(now, renderedAt);
}

"use client";

import { useEffect, useState } from "react";
import { clockText } from "./clock-text";

/** Only a display: the site's own clock ends a round. `pace` is 1, 0 or -1. */
export function Ticking({ ms, pace }: { ms: number; pace: number }) {
  const [passedMs, setPassedMs] = useState(0);
  useEffect(() => {
    const startMs = performance.now();
    const timer = setInterval(() => setPassedMs(performance.now() - startMs), 250);
    return () => clearInterval(timer);
  }, []);
  return clockText(ms + pace * passedMs);
}

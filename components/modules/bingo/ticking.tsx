"use client";

import { useEffect, useState } from "react";
import { clockText } from "./clock-text";

/**
 * A clock for display only: the server decides when a round ends. `pace` is 1 to count up, -1 to
 * count down, and 0 to stand still.
 */
export function Ticking({ ms, pace }: { ms: number; pace: number }) {
  const [passedMs, setPassedMs] = useState(0);
  useEffect(() => {
    const startMs = performance.now();
    const timer = setInterval(() => setPassedMs(performance.now() - startMs), 250);
    return () => clearInterval(timer);
  }, []);
  return clockText(ms + pace * passedMs);
}

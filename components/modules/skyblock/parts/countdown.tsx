"use client";

import { useEffect } from "react";
import { refreshSoon, useSiteClock } from "@/module-kit/controls";

/** Twice a second, so that a late timer never skips a second. */
const TICK_MS = 500;

function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const units = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return units.map((unit, place) => String(unit).padStart(place > 0 ? 2 : 1, "0")).join(":");
}

/** The time left by the site's clock. No signal says that a wait is over, so it refreshes the page. */
export function Countdown({ until, now }: { until: Date; now: Date }) {
  const leftMs = until.getTime() - useSiteClock(now.getTime(), TICK_MS);
  const [isOver, renderedAtMs] = [leftMs <= 0, now.getTime()];
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(refreshSoon, TICK_MS);
    return () => clearTimeout(timer);
  }, [isOver, renderedAtMs]);
  return (
    <span role="timer" className="font-bold tabular-nums">
      {clockText(Math.max(0, Math.ceil(leftMs / 1000)))}
    </span>
  );
}

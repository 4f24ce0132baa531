"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { MINUTE_MS } from "@/lib/platform/base/time";

const TICK_MS = 10_000;

/**
 * Counts down from `ms`. Change the component's `key` whenever `ms` changes, to restart the count.
 */
export function TimeLeft({ ms }: { ms: number }) {
  const t = useTranslations("objectives");
  const [elapsedMs, setElapsedMs] = useState(0);
  useEffect(() => {
    const startMs = Date.now();
    const timer = setInterval(() => setElapsedMs(Date.now() - startMs), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const minutes = Math.max(0, Math.ceil((ms - elapsedMs) / MINUTE_MS));
  return t("left", {
    days: Math.floor(minutes / (24 * 60)),
    hours: Math.floor(minutes / 60) % 24,
    minutes: minutes % 60,
  });
}

"use client";

import { useTranslations } from "next-intl";
import { useSiteClock } from "@/components/market/use-site-clock";

/** Twice a second, so that a late timer never skips a second. */
const TICK_MS = 500;

/** The time that an event has left, by the site's clock. */
export function EventCountdown({ endsAtMs, nowMs }: { endsAtMs: number; nowMs: number }) {
  const t = useTranslations("events");
  const left = Math.max(0, Math.ceil((endsAtMs - useSiteClock(nowMs, TICK_MS)) / 1000));
  const units = [
    ["days", Math.floor(left / 86_400)],
    ["hours", Math.floor(left / 3600) % 24],
    ["minutes", Math.floor(left / 60) % 60],
    ["seconds", left % 60],
  ] as const;
  return (
    <div role="timer" aria-label={t("endsIn")} className="flex gap-2">
      {units.map(([unit, count]) => (
        <p key={unit} className="panel w-15 py-1.5 text-center text-xs text-muted">
          <b className="block text-2xl leading-tight font-display text-ink tabular-nums">{count}</b>{" "}
          {t(`units.${unit}`, { count })}
        </p>
      ))}
    </div>
  );
}

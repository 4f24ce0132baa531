"use client";

import { useFormatter, type NumberFormatOptions } from "next-intl";
import { useState, type PointerEvent, type ReactNode } from "react";
import type { Series } from "@/components/ui/day-plot";
import { useDayName } from "@/components/ui/use-day-name";

interface Props {
  label: string;
  days: readonly string[];
  series: readonly Series[];
  numbers: NumberFormatOptions;
  /** The `DayPlot` of the same days and series. */
  children: ReactNode;
}

/**
 * Gives a plot's values for one day. The pointer chooses the day, and so does an invisible slider,
 * through which the keyboard and screen readers go from day to day.
 */
export function ChartReader({ label, days, series, numbers, children }: Props) {
  const format = useFormatter();
  const dayName = useDayName(days);
  const last = days.length - 1;
  const [chosen, choose] = useState(last);
  const readings = series.map(({ name, color, values }) => {
    const value = values[chosen] ?? null;
    return { name, color, text: value === null ? "–" : format.number(value, numbers) };
  });

  function follow({ currentTarget, clientX }: PointerEvent<HTMLElement>) {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(Math.max(0, Math.min(last, Math.floor(((clientX - left) / width) * days.length))));
  }

  return (
    <div className="grid grid-cols-1 gap-3 text-xs text-muted">
      <div className="relative">
        {children}
        <div
          className="group absolute top-0 right-0 bottom-5 left-10 touch-pan-y rounded-xs outline-offset-2 outline-accent has-focus-visible:outline-2"
          onPointerDown={follow}
          onPointerMove={follow}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && choose(last)}
        >
          <input
            type="range"
            aria-label={label}
            aria-valuetext={[
              dayName(chosen),
              ...readings.map((one) => `${one.name} ${one.text}`),
            ].join(", ")}
            max={last}
            value={chosen}
            onChange={({ target }) => choose(target.valueAsNumber)}
            className="pointer-events-none size-full opacity-0"
          />
          <span
            className={`absolute inset-y-0 w-px bg-ink/70 ${chosen === last ? "not-group-hover:not-group-focus-within:hidden" : ""}`}
            style={{ left: `${((chosen + 0.5) / days.length) * 100}%` }}
          />
        </div>
      </div>
      <p
        aria-hidden
        className="flex flex-wrap gap-x-3 gap-y-0.5 rounded-lg bg-night px-2.5 py-1.5 tabular-nums"
      >
        <b className="mr-auto text-ink">{dayName(chosen)}</b>
        {readings.map(({ name, color, text }) => (
          <span key={name} className="inline-flex items-center gap-1.5">
            <span className="size-2.5 rounded-xs" style={{ background: color }} />
            {name} <b className="text-ink">{text}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

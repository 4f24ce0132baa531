import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { NUMBER_FORMATS } from "@/lib/platform/i18n/numbers";

interface Props {
  label: string;
  value: number;
  total: number;
  holo?: boolean;
  note?: ReactNode;
  /** Percentages to mark on the bar. */
  marks?: readonly number[];
}

export function ProgressBar({ label, value, total, holo, note, marks = [] }: Props) {
  const percentage = NUMBER_FORMATS.percent[useLocale()];
  // Rounded down, so that 100 % means finished.
  const percent = total === 0 ? 0 : Math.floor((value * 100) / total);
  const fill = holo
    ? "from-[#ff8ad1] via-[#9ff3ef] to-[#ffe98a]"
    : "from-accent-deep to-accent-fill";
  return (
    <div className="grid gap-1">
      <div className="flex items-baseline gap-2 text-sm">
        <span className="font-extrabold tabular-nums">
          {value} / {total}
        </span>
        <span className="mr-auto text-muted">{note}</span>
        <span className="text-muted tabular-nums">{percentage.format(percent / 100)}</span>
      </div>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={value}
        aria-valuemax={total}
        className="relative h-3 rounded-full bg-well p-0.5"
      >
        <div
          className={`h-full rounded-full bg-linear-to-r ${fill}`}
          style={{ width: `${percent}%` }}
        />
        {marks.map((mark, index) => (
          <span
            key={index}
            style={{ left: `calc(${mark}% - ${mark * 0.16}px)` }}
            className={`absolute -top-0.5 size-4 scale-75 rotate-45 rounded-xs border-2 ${percent >= mark ? "border-night bg-ink" : "border-thread bg-night"}`}
          />
        ))}
      </div>
    </div>
  );
}

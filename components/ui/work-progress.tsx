import { useLocale } from "next-intl";
import { NUMBER_FORMATS } from "@/lib/platform/i18n/numbers";

/** How far the server is through a long task. */
export function WorkProgress({ label, percent }: { label: string; percent: number }) {
  const percentage = NUMBER_FORMATS.percent[useLocale()];
  return (
    <div className="flex w-full max-w-sm items-center gap-3 text-sm text-muted tabular-nums">
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className="h-3 flex-1 rounded-full bg-well p-0.5"
      >
        <div className="h-full rounded-full bg-accent-fill" style={{ width: `${percent}%` }} />
      </div>
      <span className="min-w-11 text-right">{percentage.format(percent / 100)}</span>
    </div>
  );
}

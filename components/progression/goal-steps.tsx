"use client";

import { Check } from "lucide-react";
import { useLocale } from "next-intl";
import { ProgressBar } from "@/components/ui/progress-bar";
import { deserialize, type Serialized } from "@/components/ui/serialized";
import { NUMBER_FORMATS } from "@/lib/platform/i18n/numbers";
import { GiftList, type GiftsView } from "./gift-list";

export interface TrackView {
  label: string;
  stepsLabel: string;
  found: number;
  total: number;
  holo: boolean;
  steps: { percent: number; isEarned: boolean; status: string; gifts: GiftsView }[];
}

export function GoalSteps({ track }: { track: Serialized<TrackView> }) {
  const percentage = NUMBER_FORMATS.percent[useLocale()];
  const { label, stepsLabel, found, total, holo, steps } = deserialize(track);
  return (
    <div className="grid grid-cols-1 gap-2">
      <ProgressBar
        label={label}
        note={label}
        value={found}
        total={total}
        holo={holo}
        marks={steps.map(({ percent }) => percent)}
      />
      {steps.length > 0 && total > 0 && (
        <ol
          aria-label={stepsLabel}
          className="grid grid-cols-2 gap-x-4 gap-y-1.5 text-xs sm:flex sm:flex-wrap"
        >
          {steps.map(({ percent, isEarned, status, gifts }, index) => (
            // Each step is as wide as its stretch of the progress bar, so it ends under its own
            // mark.
            <li
              key={index}
              className="grid basis-0 content-start justify-items-start only:col-span-full sm:min-w-36 sm:justify-items-end sm:text-right sm:*:justify-end"
              style={{ flexGrow: percent - (steps[index - 1]?.percent ?? 0) }}
            >
              <span
                className={`inline-flex items-center gap-1 ${isEarned ? "text-good" : "text-muted"}`}
              >
                {isEarned && <Check size={13} />}
                {`${status} · `}
                <b>{percentage.format(percent / 100)}</b>
              </span>
              <GiftList gifts={gifts} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

import type { Currency } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { isPrice } from "@/lib/platform/base/price";

function roundUpToTwoDigits(value: number): number {
  const step = 10 ** Math.max(0, String(Math.ceil(value)).length - 2);
  return Math.ceil(value / step) * step;
}

/** The lowest maximum that would be accepted, and round ones about a quarter and a half above it. */
export const suggestMaxima = (least: number, currency: Currency): number[] =>
  distinct([least, ...[1.25, 1.5].map((times) => roundUpToTwoDigits(least * times))]).filter(
    (max) => isPrice(max, currency),
  );

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const USUAL_DURATIONS = [5 * MINUTE, 15 * MINUTE, HOUR, 6 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY];

/** The durations that a seller is offered, in seconds: the two bounds, and round ones between them. */
export function suggestDurations(min: number, max: number) {
  const between = USUAL_DURATIONS.filter((seconds) => seconds > min && seconds < max);
  return { all: distinct([min, ...between, max]), usual: Math.min(max, Math.max(min, DAY)) };
}

/** A duration in the largest unit that measures it exactly. */
export function inLargestUnit(seconds: number) {
  const units = [
    ["day", DAY],
    ["hour", HOUR],
    ["minute", MINUTE],
  ] as const;
  const [unit, size] = units.find(([, one]) => seconds % one === 0) ?? (["second", 1] as const);
  return { unit, count: seconds / size };
}

import { sum } from "@/lib/platform/base/lists";
import type { PlayerCounts } from "./count-players";
import { WEEK } from "./days";
import type { Figure } from "./report";

// Each function takes one item for each reported day, oldest first, and the length of the period
// that ends with the last of them.

type Days = readonly PlayerCounts[];

/** For something that happens, such as an opening: the period's figure is its days added up. */
export const totalOf = (values: readonly number[], period: number): Figure => ({
  values: values.slice(-period),
  current: sum(values.slice(-period)),
  previous: sum(values.slice(-2 * period, -period)),
});

/** For something that stands, such as a stock: the period's figure is that of its last day. */
export const levelOf = (values: readonly (number | null)[], period: number): Figure => ({
  values: values.slice(-period),
  current: values.at(-1) ?? null,
  previous: values.at(-1 - period) ?? null,
});

export function runningTotals(changes: readonly number[]): number[] {
  let total = 0;
  return changes.map((change) => (total += change));
}

const distinctPlayers = (days: Days) => sum(days.map((day, index) => day.firstActive[index] ?? 0));

export const activePlayers = (days: Days, period: number): Figure => ({
  values: days.slice(-period).map((day) => distinctPlayers([day])),
  current: distinctPlayers(days.slice(-period)),
  previous: distinctPlayers(days.slice(-2 * period, -period)),
});

/** For each day, the share that `rate` gives of the week that it ends and of the week before. */
const weeklyRates = (days: Days, rate: (before: Days, week: Days) => [number, number]) =>
  days.map((_, index) => {
    const fortnight = days.slice(Math.max(0, index + 1 - 2 * WEEK), index + 1);
    const [part, whole] = rate(fortnight.slice(0, -WEEK), fortnight.slice(-WEEK));
    return whole > 0 ? part / whole : null;
  });

/** Of the players who were active in one week, the share who were active in the next. */
export const returnRates = (days: Days) =>
  weeklyRates(days, (before, week) => [
    distinctPlayers(before) + distinctPlayers(week) - distinctPlayers([...before, ...week]),
    distinctPlayers(before),
  ]);

/** Of the players who were new in one week, the share who were active in the next. */
export const newcomerReturnRates = (days: Days) =>
  weeklyRates(days, (before, week) => [
    sum(week.map((day, index) => day.newcomersBack[index] ?? 0)),
    sum(before.map((day) => day.newcomers)),
  ]);

export const INDEX_BASE = 100;

/**
 * Chains the days' price changes into an index. Each change spans a week, so a day takes a seventh
 * of it. The index has no value until prices could first be compared.
 */
export function priceIndex(changes: readonly (number | null)[], period: number): Figure {
  let index: number | null = null;
  const values = changes
    .slice(-period)
    .map((change) => (change ? (index = (index ?? INDEX_BASE) * change ** (1 / WEEK)) : index));
  return { values, current: values.at(-1) ?? null, previous: INDEX_BASE };
}

import { DateTime } from "luxon";
import { sha256 } from "@/lib/base/tokens";
import type { Catalog, Objective } from "@/lib/catalog/catalog";
import type { Activity } from "./activities";

export interface Period {
  /** The local day on which it began. */
  start: string;
  endsAt: Date;
}

export type Periods = Record<Objective["period"], Period>;

/** Days end at local midnight, and weeks on Monday, however long clock changes make them. */
function workOutPeriods(now: Date, timeZone: string): Periods {
  const local = DateTime.fromJSDate(now, { zone: timeZone });
  const period = (unit: "day" | "week") => ({
    start: local.startOf(unit).toFormat("yyyy-MM-dd"),
    endsAt: local
      .plus({ [unit]: 1 })
      .startOf(unit)
      .toJSDate(),
  });
  return { DAILY: period("day"), WEEKLY: period("week") };
}

let last: { since: Date; timeZone: string; periods: Periods } | undefined;

/** Time zone sums are slow, so the answer is kept until the day ends. */
export function periodsAt(now: Date, timeZone: string): Periods {
  if (last?.timeZone !== timeZone || now < last.since || now >= last.periods.DAILY.endsAt)
    last = { since: now, timeZone, periods: workOutPeriods(now, timeZone) };
  return last.periods;
}

/** A pure function of the player and the period, so every instance deals the same hand. */
export function dealtObjectives(
  { objectives, objectiveCounts }: Catalog,
  player: string,
  periods: Periods,
): Objective[] {
  const deal = (period: Objective["period"], count: number) => {
    const pile = [...objectives.values()].filter((objective) => objective.period === period);
    const drawn = pile
      .map((objective) => ({
        objective,
        luck: sha256(`${player} ${periods[period].start} ${objective.id}`),
      }))
      .sort((a, b) => (a.luck < b.luck ? -1 : 1));
    return drawn.slice(0, count || undefined).map(({ objective }) => objective);
  };
  return [
    ...deal("DAILY", objectiveCounts.daily_count),
    ...deal("WEEKLY", objectiveCounts.weekly_count),
  ];
}

/** A filter that makes no sense for the objective's type is ignored. */
export function advances(catalog: Catalog, objective: Objective, activity: Activity): boolean {
  const { type, collection, mobs, world } = objective;
  if (type !== activity.type) return false;
  if (type !== "KILL") return !collection || (activity.collections?.includes(collection) ?? true);
  const mob = activity.mob ?? "";
  return (
    (!collection || catalog.groups.get(collection)?.droppedBy.has(mob) === true) &&
    (mobs.length === 0 || mobs.includes(mob)) &&
    (!world || world === activity.world)
  );
}

import { DateTime } from "luxon";
import type { Catalog, Objective } from "@/lib/content/catalog/catalog";
import { DAY_MS } from "@/lib/platform/base/time";

export interface Period {
  /** The local day on which the period began, as YYYY-MM-DD. */
  start: string;
  endsAt: Date;
}

export type Periods = Record<Objective["period"], Period>;

/** Days end at local midnight and weeks end as Monday begins, even across a clock change. */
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

/** Time zone arithmetic is slow, so the result is cached until the day ends. */
export function periodsAt(now: Date, timeZone: string): Periods {
  if (last?.timeZone !== timeZone || now < last.since || now >= last.periods.DAILY.endsAt)
    last = { since: now, timeZone, periods: workOutPeriods(now, timeZone) };
  return last.periods;
}

export const PERIOD_KINDS = ["DAILY", "WEEKLY"] as const;

/** A change of time zone does not cut short the day or the week that is under way. */
export function currentPeriods({ settings, heldDeals }: Catalog, now: Date): Periods {
  const periods = periodsAt(now, settings.timezone);
  const current = (kind: Objective["period"]): Period => {
    const [held, local, nowMs] = [heldDeals?.[kind], periods[kind], now.getTime()];
    if (!held || nowMs < held.publishedAtMs || nowMs >= held.endsAtMs) return local;
    const isLater = held.start === local.start && local.endsAt.getTime() > held.endsAtMs;
    return isLater ? local : { start: held.start, endsAt: new Date(held.endsAtMs) };
  };
  return { DAILY: current("DAILY"), WEEKLY: current("WEEKLY") };
}

/**
 * The server's day at an instant, which may be past. An earlier hour of the day on which the time
 * zone changed still belongs to that day.
 */
export function serverDayAt(catalog: Catalog, at: Date): Period {
  const [held, atMs] = [catalog.heldDeals?.DAILY, at.getTime()];
  const day = currentPeriods(catalog, at).DAILY;
  if (!held || atMs >= held.publishedAtMs || atMs < held.endsAtMs - DAY_MS) return day;
  const published = new Date(held.publishedAtMs);
  const isSameZone =
    periodsAt(published, catalog.settings.timezone).DAILY.endsAt.getTime() === held.endsAtMs;
  return isSameZone ? day : currentPeriods(catalog, published).DAILY;
}

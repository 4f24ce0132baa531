import { asc, lt } from "drizzle-orm";
import { addMs, DAY_MS } from "@/module-kit/shared";
import type { Db } from "@/module-kit/site";
import type { Sky } from "../store/sky";
import type { StoredSeason } from "../tables";
import { attributionsOf, type Attributions } from "./rotation";
import { pastSeasons } from "./tables";

/** It includes the instant at which it starts, and not the one at which it ends. */
export interface Season extends Attributions {
  number: number;
  startsAt: Date;
  endsAt: Date;
}

/** Every season so far, oldest first. The last is under way. */
export type Calendar = readonly [Season, ...Season[]];

type Timing = Pick<Sky, "season" | "settings">;

export function firstSeason(now: Date, days: number): StoredSeason {
  const [startsAt, endsAt] = [now.toISOString(), addMs(now, days * DAY_MS).toISOString()];
  return { number: 1, startsAt, endsAt, nextDays: days, toldAt: startsAt };
}

/** Until a server hosts SkyBlock, the first season is always about to start. */
const storedOf = ({ season, settings }: Timing, now: Date) =>
  season ?? firstSeason(now, settings.season_days);

/** The stored season itself, or the one that comes so many `turns` after it. */
function seasonAfter(stored: StoredSeason, turns: number): Season {
  const endAfter = (count: number) =>
    addMs(new Date(stored.endsAt), count * stored.nextDays * DAY_MS);
  const number = stored.number + turns;
  const startsAt = turns === 0 ? new Date(stored.startsAt) : endAfter(turns - 1);
  return { number, startsAt, endsAt: endAfter(turns), ...attributionsOf(number) };
}

const turnsDue = ({ endsAt, nextDays }: StoredSeason, now: Date) =>
  Math.max(0, Math.floor((now.getTime() - Date.parse(endsAt)) / (nextDays * DAY_MS)) + 1);

/** It is right even if the job has not yet recorded a change of season, and makes no query. */
export function currentSeason(sky: Timing, now: Date): Season {
  const stored = storedOf(sky, now);
  return seasonAfter(stored, turnsDue(stored, now));
}

/** The seasons that are over, but that the job has yet to record. */
export const unrecordedSeasons = (stored: StoredSeason, now: Date): Season[] =>
  Array.from({ length: turnsDue(stored, now) }, (_, turns) => seasonAfter(stored, turns));

export async function loadCalendar(db: Db, sky: Timing, now: Date): Promise<Calendar> {
  const stored = storedOf(sky, now);
  const { number } = pastSeasons;
  // The job may have recorded more of them since `sky` was read.
  const recorded =
    stored.number > 1
      ? await db.select().from(pastSeasons).where(lt(number, stored.number)).orderBy(asc(number))
      : [];
  const current = currentSeason(sky, now);
  const [first, ...later] = [...recorded, ...unrecordedSeasons(stored, now)];
  return first ? [first, ...later, current] : [current];
}

/** The season in which some work was done. Work from before the first one counts as part of it. */
export const seasonAt = (calendar: Calendar, at: Date): Season =>
  calendar.findLast(({ startsAt }) => startsAt <= at) ?? calendar[0];

/** The one that follows, as it is planned today. */
export const nextSeason = (sky: Timing, now: Date): Season => {
  const stored = storedOf(sky, now);
  return seasonAfter(stored, turnsDue(stored, now) + 1);
};

/** How much of it has gone by: a `share` from 0 to 1, and which `day` of how many `days` it is. */
export function progressOf({ startsAt, endsAt }: Season, now: Date) {
  const days = (endsAt.getTime() - startsAt.getTime()) / DAY_MS;
  const gone = Math.max(0, now.getTime() - startsAt.getTime()) / DAY_MS;
  return { share: gone / days, day: Math.floor(gone) + 1, days };
}

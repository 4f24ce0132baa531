import { addMs, DAY_MS, HOUR_MS } from "@/module-kit/shared";
import type { SkyblockSettings } from "../file";
import type { StoredSeason } from "../tables";
import { currentSeason, unrecordedSeasons, type Season } from "./calendar";

/**
 * An admin who has just turned SkyBlock on can still choose the first season's length. No season is
 * shorter than this, so a new length never ends one in the past.
 */
const RESIZABLE_MS = DAY_MS;

export interface Plan {
  season: StoredSeason;
  ended: Season[];
  /** One at most, however many are overdue. */
  news?: "season" | "warning";
}

/** What the clock and the settings ask of the stored season. Undefined if it is up to date. */
export function planSeason(
  stored: StoredSeason,
  settings: SkyblockSettings,
  now: Date,
): Plan | undefined {
  const ended = unrecordedSeasons(stored, now);
  const { number, startsAt, endsAt: planned } = currentSeason({ season: stored, settings }, now);
  const days = settings.season_days;
  const hasNewLength = days !== stored.nextDays;
  const isResized = hasNewLength && now < addMs(startsAt, RESIZABLE_MS);
  const endsAt = isResized ? addMs(startsAt, days * DAY_MS) : planned;
  const isWarningDue = settings.season_warning_hours
    .map((hours) => addMs(endsAt, -hours * HOUR_MS))
    .some((at) => at > new Date(stored.toldAt) && at <= now);

  const news = ended.length > 0 ? "season" : isWarningDue ? "warning" : undefined;
  if (!news && !hasNewLength) return undefined;
  const season = {
    ...{ number, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() },
    ...{ nextDays: days, toldAt: news ? now.toISOString() : stored.toldAt },
  };
  return { season, ended, ...(news && { news }) };
}

import type { SkyRules } from "../protocol";
import { currentSeason } from "../seasons/calendar";
import type { Sky } from "../store/sky";
import { currentWar } from "../war/current";

/** The part of the game's rules that changes with the clock. */
export function timesOf(sky: Sky, now: Date): Pick<SkyRules, "season" | "war"> {
  const [season, war] = [currentSeason(sky, now), currentWar(sky, now)];
  return {
    season: sky.season && {
      ...season,
      startsAt: season.startsAt.toISOString(),
      endsAt: season.endsAt.toISOString(),
    },
    war: war && {
      id: war.id,
      endsAt: war.endsAt?.toISOString() ?? null,
      breaksBridges: war.breaksBridges,
    },
  };
}

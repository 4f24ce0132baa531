import type { Locale } from "@/module-kit/shared";
import { translatorFor } from "@/module-kit/site";
import { timeLeft, type Translator } from "../time-left";
import { FACTIONS } from "../world/factions";
import type { Season } from "./calendar";
import { attributionsOf, type Attributions } from "./rotation";

export const SEASON_PAGE = "/skyblock/season";

const listOf = (t: Translator, { specialisations }: Attributions) =>
  FACTIONS.map((faction) =>
    t("skyblock.seasons.pair", {
      faction: t(`skyblock.factions.${faction}`),
      specialisation: t(`skyblock.seasons.specialisations.${specialisations[faction]}`),
    }),
  ).join(", ");

/** It gives the time that is left at `now`, however late that is. */
export const seasonNews =
  (news: "season" | "warning", season: Season, now: Date) =>
  (locale: Locale): string => {
    const t = translatorFor(locale);
    return t(`skyblock.seasons.news.${news}`, {
      number: season.number,
      left: timeLeft(t, season.endsAt, now),
      list: listOf(t, news === "season" ? season : attributionsOf(season.number + 1)),
    });
  };

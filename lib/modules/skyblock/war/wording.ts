import type { Locale } from "@/module-kit/shared";
import { translatorFor } from "@/module-kit/site";
import { timeLeft } from "../time-left";
import type { War } from "./current";

export const WAR_PAGE = "/skyblock";

/** The opening of this war, with the time that is left at `now`. With none, it is the return of peace. */
export const warNews =
  (war: War | null, now: Date) =>
  (locale: Locale): string => {
    const t = translatorFor(locale);
    if (!war) return t("skyblock.war.news.closed");
    return [
      war.endsAt
        ? t("skyblock.war.news.timed", { left: timeLeft(t, war.endsAt, now) })
        : t("skyblock.war.news.untimed"),
      t(`skyblock.war.${war.breaksBridges ? "breakable" : "unbreakable"}`),
      t("skyblock.war.unchanged"),
    ].join(" ");
  };

import type { CSSProperties } from "react";
import { currentSeason, progressOf, type Season } from "@/lib/modules/skyblock/seasons/calendar";
import { timeLeft } from "@/lib/modules/skyblock/time-left";
import { FACTIONS } from "@/lib/modules/skyblock/world/factions";
import { SPECIALISATIONS } from "@/lib/modules/skyblock/world/work";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { Meter } from "../parts/meter";
import { Scene } from "../parts/scene";
import { SpecialisationIcon } from "./specialisation";

/** The specialisations keep their places, and the factions move one place clockwise each season. */
function Wheel({ season }: { season: Season }) {
  return (
    <div className="sky-wheel" aria-hidden>
      {SPECIALISATIONS.map((one, place) => {
        const faction = FACTIONS.find((holder) => season.specialisations[holder] === one);
        return (
          <span key={one} data-faction={faction} style={{ "--place": place } as CSSProperties}>
            <SpecialisationIcon of={one} />
            {faction && <Emblem faction={faction} />}
          </span>
        );
      })}
    </div>
  );
}

export async function SeasonScene() {
  const { t, sky, now, when, own } = await skyContext();
  const season = currentSeason(sky, now);
  const { share, day, days } = progressOf(season, now);
  return (
    <Scene faction={own?.island.faction} picture={<Wheel season={season} />}>
      <h1 className="text-3xl sm:text-5xl">
        {t("skyblock.seasons.title", { number: season.number })}
      </h1>
      {sky.season ? (
        <div className="grid gap-1.5">
          <p className="text-xl font-display sm:text-2xl">
            {t("skyblock.seasons.endsIn", { left: timeLeft(t, season.endsAt, now) })}
          </p>
          <Meter share={share} label={t("skyblock.seasons.page.progress")} />
          <p className="flex flex-wrap justify-between gap-x-4 text-sm">
            <b>{t("skyblock.seasons.day", { day, days })}</b>
            {t("skyblock.seasons.page.until", { date: when(season.endsAt) })}
          </p>
        </div>
      ) : (
        <p className="font-bold">{t("skyblock.seasons.notBegun", { days })}</p>
      )}
      <p className="text-sm">{t("skyblock.seasons.kept")}</p>
    </Scene>
  );
}

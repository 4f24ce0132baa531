import type { Season } from "@/lib/modules/skyblock/seasons/calendar";
import { FACTIONS } from "@/lib/modules/skyblock/world/factions";
import type { Specialisation } from "@/lib/modules/skyblock/world/work";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { SpecialisationIcon } from "./specialisation";

/** Each season's dates and attributions. A phone shows each as a card. */
export async function SeasonRows({ seasons }: { seasons: readonly Season[] }) {
  const { t, format, catalog } = await skyContext();
  const dates = { dateStyle: "medium", timeZone: catalog.settings.timezone } as const;
  const named = (one: Specialisation) => (
    <dd>
      <SpecialisationIcon of={one} size={18} />
      {t(`skyblock.seasons.specialisations.${one}`)}
    </dd>
  );
  return (
    <ul className="sky-seasons">
      {seasons.map(({ number, startsAt, endsAt, specialisations, resting }) => (
        <li key={number}>
          <h3>
            {t("skyblock.seasons.title", { number })}
            <small>{format.dateTimeRange(startsAt, endsAt, dates)}</small>
          </h3>
          <dl>
            {FACTIONS.map((faction) => (
              <div key={faction} data-faction={faction}>
                <dt>
                  <Emblem faction={faction} /> {t(`skyblock.factions.${faction}`)}
                </dt>
                {named(specialisations[faction])}
              </div>
            ))}
            <div>
              <dt>{t("skyblock.seasons.resting")}</dt>
              {named(resting)}
            </div>
          </dl>
        </li>
      ))}
    </ul>
  );
}

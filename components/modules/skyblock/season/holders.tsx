import { skyPlayerOf } from "@/lib/modules/skyblock/islands/queries";
import { currentSeason } from "@/lib/modules/skyblock/seasons/calendar";
import { FACTIONS } from "@/lib/modules/skyblock/world/factions";
import { Link, Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { factionPath } from "../paths";
import { FactionSpecialisation, Products, SpecialisationIcon } from "./specialisation";

/** Who has which specialisation this season. */
export async function Holders() {
  const { db, t, sky, now, me } = await skyContext();
  const { specialisations, resting } = currentSeason(sky, now);
  const mine = me && (await skyPlayerOf(db, me.uuid)).faction;
  return (
    <Section title={t("skyblock.seasons.page.holders")} lead={t("skyblock.seasons.page.lead")}>
      <ul className="sky-holders">
        {FACTIONS.map((faction) => (
          <li key={faction} data-faction={faction}>
            <div>
              <Link href={factionPath(faction)}>
                <Emblem faction={faction} size={32} />
                {t(`skyblock.factions.${faction}`)}
                {faction === mine && <small>{t("skyblock.seasons.page.yours")}</small>}
              </Link>
              <FactionSpecialisation faction={faction} />
            </div>
            <Products of={specialisations[faction]} />
          </li>
        ))}
        <li>
          <p className="sky-specialisation">
            <SpecialisationIcon of={resting} />
            <b>{t(`skyblock.seasons.specialisations.${resting}`)}</b>
            <small>{t("skyblock.seasons.page.rests")}</small>
          </p>
          <Products of={resting} />
        </li>
      </ul>
    </Section>
  );
}

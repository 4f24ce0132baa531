import { ChevronRight, Gift } from "lucide-react";
import { bonusPercent } from "@/lib/modules/skyblock/bonus/rules";
import { firstStepsOf } from "@/lib/modules/skyblock/display/first-steps";
import { waitingFor } from "@/lib/modules/skyblock/display/waiting";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { myFigures } from "../figures";
import { factionPath } from "../paths";
import { SpecialisationIcon } from "../season/specialisation";
import { Purse } from "../wallet/purse";
import { FirstSteps } from "./first-steps";

const PAGES = {
  quests: "/skyblock/quests",
  milestones: "/skyblock/quests#milestones",
  box: "/skyblock/wallet#claim-box",
};

/** What the game's display shows, what waits to be collected, and a newcomer's first steps. */
export async function Dashboard() {
  const [{ db, t, sky, now, me, settings }, figures] = await Promise.all([
    skyContext(),
    myFigures(),
  ]);
  const { own, season } = figures;
  if (!me || !own?.faction) return null;
  const { faction } = own;
  const [waiting, steps] = await Promise.all([
    waitingFor(db, sky, me.uuid, own),
    firstStepsOf(db, sky, now, me.uuid, own),
  ]);
  const work = season.specialisations[faction];
  return (
    <>
      <section aria-label={t("skyblock.dashboard.title")} className="sky-dashboard">
        <Purse />
        <div className="sky-purse">
          <Link href={factionPath(faction)} data-faction={faction}>
            <Emblem faction={faction} />
            <b>{t("skyblock.dashboard.level", { level: own.factionLevel ?? 0 })}</b>
            <span>{t(`skyblock.factions.${faction}`)}</span>
          </Link>
          <Link href="/skyblock/season">
            <SpecialisationIcon of={work} size={48} />
            <b>{t("skyblock.dashboard.bonus", { percent: bonusPercent(settings) })}</b>
            <span>{t(`skyblock.seasons.specialisations.${work}`)}</span>
          </Link>
        </div>
        <div className="flex flex-wrap gap-3 empty:hidden lg:col-span-2">
          {waiting.map(({ kind, count }) => (
            <Link key={kind} href={PAGES[kind]} className="sky-waiting">
              <Gift size={20} /> {t(`skyblock.dashboard.waiting.${kind}`, { count })}
              <ChevronRight size={20} />
            </Link>
          ))}
        </div>
      </section>
      <FirstSteps steps={steps} />
    </>
  );
}

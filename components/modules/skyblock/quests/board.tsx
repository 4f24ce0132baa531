import { leftoversOf, type DailyQuests } from "@/lib/modules/skyblock/quests/queries";
import { serverDayAt } from "@/module-kit/site";
import { Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Countdown } from "../parts/countdown";
import { QuestCard } from "./card";
import { ClaimAllButton } from "./claim-buttons";

const LEFTOVERS_SHOWN = 4;

async function Leftovers({ player, count }: { player: string; count: number }) {
  const { db, t, catalog, now } = await skyContext();
  const day = serverDayAt(catalog, now).start;
  const shown = await leftoversOf(db, { player, day }, LEFTOVERS_SHOWN);
  const more = count - shown.length;
  return (
    <Section
      title={t("skyblock.quests.leftovers")}
      lead={more > 0 ? t("skyblock.quests.more", { count: more }) : undefined}
    >
      <ul className="sky-quests">
        {shown.map((quest) => (
          <QuestCard key={`${quest.day} ${quest.slot}`} quest={quest} />
        ))}
      </ul>
    </Section>
  );
}

/** Today's quests, then the earlier ones that wait to be claimed. */
export async function QuestBoard({ player, daily }: { player: string; daily: DailyQuests }) {
  const { t, now } = await skyContext();
  const { today, endsAt, waiting } = daily;
  const earlier = waiting - today.filter(({ state }) => state === "done").length;
  return (
    <>
      <section id="quests" className="grid gap-3">
        <header className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <div>
            <h2 className="font-sans text-lg font-extrabold">{t("skyblock.quests.title")}</h2>
            {today.length > 0 && (
              <p className="text-sm text-muted">
                {t.rich("skyblock.quests.renewal", {
                  time: () => <Countdown until={endsAt} now={now} />,
                })}
              </p>
            )}
          </div>
          {waiting > 1 && <ClaimAllButton waiting={waiting} />}
        </header>
        {today.length > 0 ? (
          <ul className="sky-quests">
            {today.map((quest) => (
              <QuestCard key={quest.slot} quest={quest} />
            ))}
          </ul>
        ) : (
          <p className="sky-empty">{t("skyblock.quests.none")}</p>
        )}
      </section>
      {earlier > 0 && <Leftovers player={player} count={earlier} />}
    </>
  );
}

import { taskText } from "@/lib/modules/skyblock/quests/words";
import { Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { myFigures } from "../figures";
import { MoreLink } from "../parts/links";
import { Meter } from "../parts/meter";
import { ClaimButton } from "./claim-buttons";
import { QuestPicture } from "./picture";

/** The viewer's quests in a few rows, for the dashboard. */
export async function QuestSummary() {
  const [context, { own }] = await Promise.all([skyContext(), myFigures()]);
  const daily = own?.quests;
  if (!daily || daily.today.length + daily.waiting === 0) return null;
  const [{ t }, { today, waiting }] = [context, daily];
  const earlier = waiting - today.filter(({ state }) => state === "done").length;
  return (
    <Section title={t("skyblock.quests.title")}>
      {today.length > 0 && (
        <ul className="sky-settings">
          {today.map((quest) => {
            const { slot, state, progress, amount } = quest;
            return (
              <li key={slot} className="flex items-center gap-3">
                <QuestPicture task={quest} isSmall />
                <div className="grid min-w-0 flex-1 gap-1">
                  <p className="flex items-baseline justify-between gap-2 text-sm">
                    <b className="wrap-anywhere">{taskText(context, quest)}</b>
                    {state === "open" && (
                      <span className="text-muted tabular-nums">
                        {t("skyblock.quests.progress", { progress, amount })}
                      </span>
                    )}
                  </p>
                  {state === "open" && <Meter share={progress / amount} />}
                </div>
                <ClaimButton quest={quest} />
              </li>
            );
          })}
        </ul>
      )}
      <MoreLink href="/skyblock/quests">
        {earlier > 0
          ? t("skyblock.quests.leftoverRow", { count: earlier })
          : t("skyblock.quests.seeRewards")}
      </MoreLink>
    </Section>
  );
}

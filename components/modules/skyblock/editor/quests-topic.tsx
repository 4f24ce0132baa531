import { useFormatter, useTranslations } from "next-intl";
import { questsPerDay, weeklyRewards } from "@/lib/modules/skyblock/config/quest-figures";
import { QUEST_TYPES } from "@/lib/modules/skyblock/world/work";
import { Section } from "@/module-kit/ui";
import { NumberFields } from "./number-field";
import { PANEL, Picture } from "./parts";
import { QuestTypeForm } from "./quest-type";
import type { TopicProps } from "./topic-props";

function Week({ draft, looks }: TopicProps) {
  const t = useTranslations("skyblock.editor.quests");
  const format = useFormatter();
  const { credits, items, packs } = weeklyRewards(draft.settings);
  const gains = [
    ...Array.from(packs, ([id, count]) => ({ look: looks.pack.of(id), count })),
    ...Array.from(items, ([id, count]) => ({ look: looks.item.of(id), count })),
  ].sort((a, b) => b.count - a.count);
  if (credits === 0 && gains.length === 0) return null;
  return (
    <Section title={t("week")} lead={t("weekLead", { credits })}>
      <ul className="panel grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 p-4 empty:hidden">
        {gains.map(({ look, count }, at) => (
          <li key={at} className="flex items-center gap-2">
            <Picture look={look} />
            <span className="grid min-w-0 leading-tight">
              <b className="tabular-nums">
                {format.number(count, { maximumSignificantDigits: 2 })}
              </b>
              <span className="text-xs wrap-anywhere text-muted">{look.name}</span>
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function QuestsTopic(props: TopicProps) {
  const t = useTranslations("skyblock.editor.quests");
  const { draft, looks } = props;
  const perDay = questsPerDay(draft.settings);
  return (
    <>
      <Section title={t("title")} lead={t("lead")}>
        <div className={PANEL}>
          <NumberFields
            draft={draft}
            names={["quests_per_day", "least_quest_credits", "most_quest_credits"]}
          />
        </div>
      </Section>
      <Section title={t("typesTitle")} lead={t("typesLead")}>
        {QUEST_TYPES.map((type) => (
          <QuestTypeForm key={type} {...{ type, draft, looks }} perDay={perDay.get(type) ?? 0} />
        ))}
      </Section>
      <Week {...props} />
    </>
  );
}

import { useFormatter, useTranslations } from "next-intl";
import { MAX_WEIGHT } from "@/lib/modules/skyblock/config/schema";
import { useEditor } from "@/module-kit/editor";
import { sum } from "@/module-kit/shared";
import { Section } from "@/module-kit/ui";
import { NumberFields, SmallNumber } from "./number-field";
import { PANEL, Problems } from "./parts";
import type { TopicProps } from "./topic-props";
import { problemsUnder } from "./use-settings";

export function RankingsTopic({ draft }: TopicProps) {
  const t = useTranslations("skyblock");
  const format = useFormatter();
  const hasMoney = useEditor().catalog?.settings.money.enabled ?? true;
  const weights = draft.settings.ranking_weights;
  const counted = hasMoney ? weights : { ...weights, wealth: 0 };
  const total = Math.max(1, sum(Object.values(counted)));
  return (
    <>
      <Section title={t("editor.rankings.title")} lead={t("editor.rankings.lead")}>
        <div className={PANEL}>
          <NumberFields draft={draft} names={["ranking_size", "ranking_minutes"]} />
        </div>
      </Section>
      <Section title={t("editor.rankings.weights")} lead={t("editor.rankings.weightsLead")}>
        <ul className="panel grid grid-cols-1 gap-2 p-4">
          {(Object.keys(weights) as (keyof typeof weights)[]).map((criterion) => {
            const [name, share] = [t(`rankings.boards.${criterion}`), counted[criterion] / total];
            return (
              <li key={criterion} className="flex flex-wrap items-center gap-x-3">
                <b className="w-20 text-sm">{name}</b>
                <SmallNumber
                  label={t("editor.rankings.weightOf", { name })}
                  value={weights[criterion]}
                  range={{ min: 0, max: MAX_WEIGHT, step: 1 }}
                  save={(typed = 0) => draft.change(`ranking_weights.${criterion}`, typed)}
                />
                <span className="h-2.5 flex-1 overflow-hidden rounded-full bg-night">
                  <span className="block h-full bg-accent" style={{ width: `${100 * share}%` }} />
                </span>
                <span className="w-11 text-right text-sm tabular-nums">
                  {format.number(share, { style: "percent" })}
                </span>
              </li>
            );
          })}
        </ul>
        {!hasMoney && <p className="text-sm text-muted">{t("editor.rankings.noWealth")}</p>}
        <Problems problems={problemsUnder(draft, "ranking_weights")} />
      </Section>
    </>
  );
}

import { useTranslations } from "next-intl";
import { useState } from "react";
import {
  isLevel,
  MAX_MILESTONE_CREDITS,
  MAX_MILESTONES,
} from "@/lib/modules/skyblock/config/milestones";
import { MAX_REWARD_COUNT, MAX_REWARD_PACKS } from "@/lib/modules/skyblock/config/rewards";
import type { WrittenSettings } from "@/lib/modules/skyblock/config/schema";
import { pointsNeeded } from "@/lib/modules/skyblock/scoring/curve";
import { Section } from "@/module-kit/ui";
import { COUNT_LIST, CountRows, withId } from "./counts";
import { LevelForm } from "./level-form";
import { RewardAdder } from "./lists";
import { BoundedField } from "./number-field";
import { Fold, Problems } from "./parts";
import type { TopicProps } from "./topic-props";
import { problemsUnder } from "./use-settings";

type Milestone = WrittenSettings["milestones"][string];

const USUAL_GAP = 5;

/** An empty list is left out of the file. */
const asWritten = ({ credits, ...lists }: Milestone) => ({
  credits,
  ...Object.fromEntries(Object.entries(lists).filter(([, one]) => Object.keys(one).length > 0)),
});

export function MilestonesTopic({ draft, looks }: TopicProps) {
  const t = useTranslations("skyblock.editor.milestones");
  const [newest, setNewest] = useState<string>();
  const { milestones, max_level: most } = draft.written;
  const taken = Object.keys(milestones);

  // All of them are written each time, since a file that lists some has only those.
  function save(changes: Record<string, Milestone | undefined>, topic: string) {
    const all = Object.entries({ ...milestones, ...changes });
    const kept = all.flatMap(([level, one]) => (one ? [[level, asWritten(one)] as const] : []));
    draft.change("milestones", Object.fromEntries(kept), `milestone ${topic}`);
  }
  function place(milestone: Milestone, to: string, from?: string) {
    save({ ...(from && { [from]: undefined }), [to]: milestone }, `at ${to}`);
    setNewest(to);
  }

  function formOf(level: string, one: Milestone) {
    const { credits, items, packs } = one;
    const set = (changed: Partial<Milestone>, topic: string) =>
      save({ [level]: { ...one, ...changed } }, `${level} ${topic}`);
    const problems = problemsUnder(draft, "milestones", level);
    const points = isLevel(level) ? pointsNeeded(Number(level), draft.settings) : 0;
    return (
      <Fold
        key={level}
        title={t("level", { level })}
        summary={t("summary", { credits, points })}
        looks={[
          ...Object.keys(items).map((id) => looks.item.of(id)),
          ...Object.keys(packs).map((id) => looks.pack.of(id)),
        ]}
        problems={problems}
        startsOpen={level === newest}
      >
        <div className="grid grid-cols-1 items-start gap-4 @md:grid-cols-2">
          <BoundedField
            label={t("credits")}
            value={credits}
            range={{ min: 0, max: MAX_MILESTONE_CREDITS, step: 1 }}
            save={(typed = 0) => set({ credits: typed }, "credits")}
          />
          <LevelForm own={level} {...{ taken, most }} submit={(to) => place(one, to, level)} />
        </div>
        <ul className={COUNT_LIST}>
          <CountRows
            counts={items}
            most={MAX_REWARD_COUNT}
            kind={looks.item}
            save={(counts, id) => set({ items: counts }, id)}
          />
          <CountRows
            counts={packs}
            most={MAX_REWARD_PACKS}
            kind={looks.pack}
            save={(counts, id) => set({ packs: counts }, id)}
          />
        </ul>
        <RewardAdder
          looks={looks}
          add={(kind, id) => set({ [`${kind}s`]: withId(one[`${kind}s`], id, looks[kind]) }, id)}
        />
        <Problems problems={problems} />
        <button
          type="button"
          className="button button-danger justify-self-start"
          onClick={() => save({ [level]: undefined }, `without ${level}`)}
        >
          {t("remove")}
        </button>
      </Fold>
    );
  }

  const next = Math.max(0, ...taken.filter(isLevel).map(Number)) + USUAL_GAP;
  return (
    <Section title={t("title")} lead={t("lead")}>
      {taken.length === 0 && <p className="text-sm text-muted">{t("none")}</p>}
      {Object.entries(milestones).map(([level, one]) => formOf(level, one))}
      {taken.length < MAX_MILESTONES && (
        <div className="max-w-sm">
          <LevelForm
            key={taken.join()}
            suggested={next <= most ? String(next) : ""}
            {...{ taken, most }}
            submit={(to) => place({ credits: 10 * Number(to), items: {}, packs: {} }, to)}
          />
        </div>
      )}
    </Section>
  );
}

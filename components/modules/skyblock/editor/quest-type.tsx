import { useTranslations } from "next-intl";
import { MAX_QUANTITY, MAX_TARGETS } from "@/lib/modules/skyblock/config/quests";
import type { QuestType } from "@/lib/modules/skyblock/world/work";
import { Checkbox } from "@/module-kit/ui";
import { Chips } from "./lists";
import { BoundedField } from "./number-field";
import { Fold, Problems } from "./parts";
import { lookOfReward, QuestRewards } from "./quest-rewards";
import type { Looks } from "./use-looks";
import { problemsUnder, type Draft } from "./use-settings";

const QUANTITIES = { min: 1, max: MAX_QUANTITY, step: 1 };

interface Props {
  type: QuestType;
  perDay: number;
  draft: Draft;
  looks: Looks;
}

export function QuestTypeForm({ type, perDay, draft, looks }: Props) {
  const t = useTranslations("skyblock.editor.quests");
  const quest = draft.written.quests[type];
  const { min, max, enabled, rewards } = quest;
  const { least_quest_credits: least, most_quest_credits: most } = draft.settings;
  const halfway = Math.round((least + most) / 2);
  const credits = min === max ? { min: halfway, max: halfway } : { min: least, max: most };
  const under = (...path: string[]) => problemsUnder(draft, "quests", type, ...path);
  return (
    <Fold
      title={t(`types.${type}`)}
      summary={perDay > 0 ? t("summary", { min, max, count: 7 * perDay }) : t("off")}
      looks={rewards.map((reward) => lookOfReward(reward, looks))}
      problems={under()}
    >
      <div className="grid grid-cols-2 items-start gap-4 @2xl:grid-cols-3">
        <Checkbox
          label={t("enabled")}
          className="col-span-2 @2xl:col-span-1 @2xl:self-center"
          checked={enabled}
          onChange={({ target }) => draft.change(`quests.${type}.enabled`, target.checked)}
        />
        {(["min", "max"] as const).map((end) => (
          <BoundedField
            key={end}
            label={t(end)}
            hint={t("pays", { credits: credits[end] })}
            value={quest[end]}
            range={QUANTITIES}
            problem={under(end)[0]}
            save={(typed) => draft.change(`quests.${type}.${end}`, typed ?? null)}
          />
        ))}
      </div>
      {"targets" in quest && (
        <Chips
          title={t("targets")}
          addLabel={t("addTarget", { type })}
          ids={quest.targets}
          most={MAX_TARGETS}
          kind={looks[type === "break" ? "block" : type === "kill" ? "mob" : "item"]}
          save={(ids) => draft.change(`quests.${type}.targets`, ids, `${type} ${ids.length}`)}
        />
      )}
      <Problems problems={under("targets")} />
      <QuestRewards
        {...{ rewards, looks }}
        save={(all, topic) => draft.change(`quests.${type}.rewards`, all, `${type} ${topic}`)}
      />
      <Problems problems={under("rewards")} />
    </Fold>
  );
}

import { useTranslations } from "next-intl";
import type { WrittenReward } from "@/lib/modules/skyblock/config/quests";
import {
  MAX_REWARD_COUNT,
  MAX_REWARD_PACKS,
  MAX_REWARDS,
} from "@/lib/modules/skyblock/config/rewards";
import { RewardAdder, Row } from "./lists";
import { SmallNumber } from "./number-field";
import type { Looks } from "./use-looks";

export const lookOfReward = ({ item = "", pack }: WrittenReward, looks: Looks) =>
  pack ? looks.pack.of(pack) : looks.item.of(item);

interface Props {
  rewards: WrittenReward[];
  looks: Looks;
  /** Changes to one `topic` that follow each other are undone together. */
  save: (rewards: WrittenReward[], topic: string) => void;
}

export function QuestRewards({ rewards, looks, save }: Props) {
  const t = useTranslations("skyblock.editor.quests");
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="text-sm font-bold">
        {t("rewards")} <span className="text-xs font-normal text-muted">{t("rewardsHint")}</span>
      </legend>
      <ul className="empty:hidden">
        {rewards.map((reward, at) => {
          const look = lookOfReward(reward, looks);
          const [named, { min, max = min, chance }] = [{ name: look.name }, reward];
          const range = { min: 1, max: reward.pack ? MAX_REWARD_PACKS : MAX_REWARD_COUNT, step: 1 };
          const set = (field: "min" | "max" | "chance", value: number) =>
            save(rewards.with(at, { ...reward, [field]: value }), `${at} ${field}`);
          const remove = () => save(rewards.toSpliced(at, 1), `without ${rewards.length}`);
          return (
            <Row key={`${at} ${look.value}`} {...{ look, remove }}>
              <SmallNumber
                label={t("least", named)}
                value={min}
                range={range}
                save={(typed = 1) => set("min", typed)}
              />
              {t("to")}
              <SmallNumber
                label={t("most", named)}
                value={max}
                range={range}
                save={(typed = min) => set("max", typed)}
              />
              <SmallNumber
                label={t("chance", named)}
                value={chance}
                range={{ min: 0, max: 100 }}
                save={(typed = 100) => set("chance", typed)}
              />
              <span aria-hidden>%</span>
            </Row>
          );
        })}
      </ul>
      {rewards.length < MAX_REWARDS && (
        <RewardAdder
          looks={looks}
          add={(kind, id) => save([...rewards, { [kind]: id, min: 1, chance: 100 }], `with ${id}`)}
        />
      )}
    </fieldset>
  );
}

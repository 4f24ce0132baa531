import { Check } from "lucide-react";
import type { Quest } from "@/lib/modules/skyblock/quests/quest";
import { taskText } from "@/lib/modules/skyblock/quests/words";
import { CommandButton } from "@/module-kit/ui";
import { claimQuest } from "../actions";
import { skyContext } from "../context";

/** The button of a finished quest, or the mark of a claimed one. */
export async function ClaimButton({ quest }: { quest: Quest }) {
  const context = await skyContext();
  const { t } = context;
  if (quest.state === "open") return null;
  if (quest.state === "claimed")
    return (
      <span className="badge shrink-0 text-good">
        <Check size={14} /> {t("skyblock.quests.claimed")}
      </span>
    );
  return (
    <CommandButton
      action={claimQuest}
      input={{ day: quest.day, quest: quest.slot }}
      label={t("skyblock.quests.claimOne", { task: taskText(context, quest) })}
      done={t("skyblock.quests.claimedToast")}
      className="button-primary shrink-0"
    >
      {t("skyblock.quests.claim")}
    </CommandButton>
  );
}

export async function ClaimAllButton({ waiting }: { waiting: number }) {
  const { t } = await skyContext();
  return (
    <CommandButton
      action={claimQuest}
      input={{}}
      done={t("skyblock.quests.claimedAllToast")}
      className="button-primary"
    >
      {t("skyblock.quests.claimAll", { count: waiting })}
    </CommandButton>
  );
}

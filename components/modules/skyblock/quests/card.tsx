import type { Quest } from "@/lib/modules/skyblock/quests/quest";
import { taskText } from "@/lib/modules/skyblock/quests/words";
import { ProgressBar, ToneIcon } from "@/module-kit/ui";
import { skyContext } from "../context";
import { ClaimButton } from "./claim-buttons";
import { QuestPicture } from "./picture";
import { QuestPrizes } from "./prizes";

export async function QuestCard({ quest }: { quest: Quest }) {
  const context = await skyContext();
  const [{ t }, { type, state, debt, progress, amount }] = [context, quest];
  const task = taskText(context, quest);
  return (
    <li className="panel sky-quest" data-state={state}>
      <div className="flex items-center gap-4">
        <QuestPicture task={quest} />
        <div className="grid min-w-0 flex-1 gap-1">
          <h3 className="text-lg leading-tight font-extrabold wrap-anywhere">{task}</h3>
          <ProgressBar label={task} value={progress} total={amount} />
        </div>
      </div>
      {state === "open" && (
        <p className={`flex gap-2 text-sm ${debt > 0 ? "" : "text-muted"}`}>
          {debt > 0 && <ToneIcon tone="warning" />}
          {debt > 0
            ? t("skyblock.quests.debt", { type, count: debt })
            : t(`skyblock.quests.hints.${type}`)}
        </p>
      )}
      <div className="mt-auto flex flex-wrap items-center justify-between gap-3 pt-1">
        <QuestPrizes quest={quest} />
        <ClaimButton quest={quest} />
      </div>
    </li>
  );
}

import type { Task } from "@/lib/modules/skyblock/quests/quest";
import { picturesOf } from "@/lib/modules/skyblock/quests/words";
import { itemAddress } from "@/module-kit/shared";

/** What a quest is about, with the tool for it in a corner. */
export function QuestPicture({ task, isSmall }: { task: Task; isSmall?: boolean }) {
  const { subject, tool } = picturesOf(task);
  if (isSmall)
    return <img src={itemAddress(subject)} alt="" width={36} height={36} className="shrink-0" />;
  return (
    <div className="sky-quest-picture">
      <img src={itemAddress(subject)} alt="" width={72} height={72} />
      <img src={itemAddress(tool)} alt="" width={36} height={36} />
    </div>
  );
}

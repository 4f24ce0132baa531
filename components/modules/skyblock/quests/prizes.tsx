import type { Prize, Quest } from "@/lib/modules/skyblock/quests/quest";
import { isUncertain, prizesShown, rewardOf } from "@/lib/modules/skyblock/quests/reward";
import { skyContext } from "../context";
import { RewardTiles } from "../rewards/reward-tiles";

const idOf = (prize: Prize) => prize.item ?? prize.pack;

/** A row of tiles holds each item once, so an item that has two chances needs a second row. */
function rowsOf(prizes: readonly Prize[]): Prize[][] {
  const rows: Prize[][] = [[]];
  for (const prize of prizes) {
    const free = rows.find((row) => !row.some((other) => idOf(other) === idOf(prize)));
    if (free) free.push(prize);
    else rows.push([prize]);
  }
  return rows;
}

export async function QuestPrizes({ quest }: { quest: Quest }) {
  const { t } = await skyContext();
  const notesOf = (row: Prize[]) =>
    Object.fromEntries(
      row
        .filter(isUncertain)
        .map((one) => [idOf(one), t("skyblock.quests.chance", { chance: one.chance })]),
    );
  return (
    <div className="grid gap-2">
      {rowsOf(prizesShown(quest.prizes)).map((row, index) => (
        <RewardTiles
          key={index}
          reward={rewardOf(index === 0 ? quest.credits : 0, row)}
          notes={notesOf(row)}
        />
      ))}
    </div>
  );
}

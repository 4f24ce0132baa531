// What the settings of quests come to, for the checks and the editor.
import { sum } from "@/module-kit/shared";
import { QUEST_TYPES, type QuestType } from "../world/work";
import type { withFullIds } from "./full-ids";

type Quests = ReturnType<typeof withFullIds>["quests"];

/** How many different quests a type can give. Fishing and breeding have no target, so one each. */
function varietyOf(quests: Quests, type: QuestType): number {
  if (!quests[type].enabled) return 0;
  return type === "fish" || type === "breed" ? 1 : quests[type].targets.length;
}

export const countPossibleQuests = (quests: Quests): number =>
  sum(QUEST_TYPES.map((type) => varietyOf(quests, type)));

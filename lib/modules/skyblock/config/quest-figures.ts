// What the settings of quests come to, for the checks and the editor.
import { sum } from "@/module-kit/shared";
import { QUEST_TYPES, type QuestType } from "../world/work";
import type { withFullIds } from "./full-ids";

type Settings = ReturnType<typeof withFullIds>;
type Quests = Settings["quests"];

/** How many different quests a type can give. Fishing and breeding have no target, so one each. */
function varietyOf(quests: Quests, type: QuestType): number {
  if (!quests[type].enabled) return 0;
  return type === "fish" || type === "breed" ? 1 : quests[type].targets.length;
}

export const countPossibleQuests = (quests: Quests): number =>
  sum(QUEST_TYPES.map((type) => varietyOf(quests, type)));

/**
 * About how many quests of each type a player is dealt in a day. The types take turns, except that
 * one with a single quest rests the day after it was dealt.
 */
export function questsPerDay({ quests, quests_per_day }: Settings): Map<QuestType, number> {
  const types = QUEST_TYPES.filter((type) => varietyOf(quests, type) > 0);
  const dealt = Math.min(quests_per_day, countPossibleQuests(quests));
  const singles = types.filter((type) => varietyOf(quests, type) === 1);
  const others = types.length - singles.length;
  const turn = Math.min(1, dealt / types.length);
  const ofSingle = others > 0 ? turn / (1 + turn) : turn;
  const ofOther = (dealt - ofSingle * singles.length) / others;
  return new Map(types.map((type) => [type, singles.includes(type) ? ofSingle : ofOther]));
}

/** About what a player who finishes every quest gets in a week. Items and packs are by their ids. */
export function weeklyRewards(settings: Settings) {
  const { quests, least_quest_credits: least, most_quest_credits: most } = settings;
  const [items, packs] = [new Map<string, number>(), new Map<string, number>()];
  const perDay = questsPerDay(settings);
  for (const [type, count] of perDay)
    for (const { min, max, chance, ...prize } of quests[type].rewards) {
      const [counts, id] = prize.item === undefined ? [packs, prize.pack] : [items, prize.item];
      const expected = 7 * count * (chance / 100) * ((min + max) / 2);
      if (expected > 0) counts.set(id, (counts.get(id) ?? 0) + expected);
    }
  return { credits: 7 * sum([...perDay.values()]) * ((least + most) / 2), items, packs };
}

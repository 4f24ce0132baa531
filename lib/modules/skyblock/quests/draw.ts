import { groupBy } from "@/module-kit/shared";
import { inDealtOrder, seededRandom, type Random } from "@/module-kit/site";
import { sourcesOf } from "../drops/sources";
import type { SkyblockSettings } from "../file";
import type { Sky } from "../store/sky";
import { QUEST_TYPES, type QuestType } from "../world/work";
import { taskKey, type DrawnQuest, type Prize, type Task } from "./quest";

const WITHOUT_TARGET: readonly QuestType[] = ["fish", "breed"];

export type Rules = Pick<Sky, "settings" | "capabilities">;

/** Every task that can be dealt. Without a plugin, only a harvest that something drops is seen. */
export function tasksOnOffer({ settings, capabilities }: Rules): Task[] {
  const isSeen = (type: QuestType, target: string) =>
    type !== "harvest" || capabilities.includes("quests") || sourcesOf(target).length > 0;
  if (settings.quests_per_day === 0) return [];
  return QUEST_TYPES.flatMap((type): Task[] => {
    const { enabled, targets } = settings.quests[type];
    if (!enabled) return [];
    if (WITHOUT_TARGET.includes(type)) return [{ type, target: null }];
    return targets.filter((target) => isSeen(type, target)).map((target) => ({ type, target }));
  });
}

export interface Dealing {
  player: string;
  day: string;
  /** The player's tasks of the day before, and of the day after if this day is dealt late. */
  recent: readonly Task[];
  debtOn: (task: Task) => number;
}

/**
 * The tasks, best first. A repeat is dealt only when there is nothing new, and a task whose debt
 * would more than double it only when there is nothing else. Types take turns, so that a long list
 * of targets does not crowd the others out.
 */
function inOrderOfMerit(rules: Rules, { player, day, recent, debtOn }: Dealing): Task[] {
  const repeats = new Set(recent.map(taskKey));
  const flawOf = (task: Task) => {
    if (debtOn(task) > rules.settings.quests[task.type].min) return 2;
    return repeats.has(taskKey(task)) ? 1 : 0;
  };
  const types = inDealtOrder(QUEST_TYPES, player, day, (type) => `quest ${type}`);
  const tasks = inDealtOrder(tasksOnOffer(rules), player, day, (task) => `quest ${taskKey(task)}`)
    .map((task) => ({ task, flaw: flawOf(task) }))
    .sort((a, b) => a.flaw - b.flaw);
  return [...groupBy(tasks, ({ task }) => task.type).values()]
    .flatMap((ofType) => ofType.map((one, turn) => ({ ...one, turn })))
    .sort(
      (a, b) =>
        a.flaw - b.flaw ||
        a.turn - b.turn ||
        types.indexOf(a.task.type) - types.indexOf(b.task.type),
    )
    .map(({ task }) => task);
}

type Range = Record<"min" | "max", number>;

const between = (random: Random, { min, max }: Range) => min + random(Math.max(max - min, 0) + 1);

/** A type whose amount is fixed pays halfway between the least and the most. */
function creditsFor(settings: SkyblockSettings, { min, max }: Range, amount: number): number {
  const { least_quest_credits: least, most_quest_credits: most } = settings;
  const share = max > min ? (amount - min) / (max - min) : 0.5;
  return Math.round(least + (most - least) * share);
}

/** A player's quests for a day. They depend only on the arguments, so every instance agrees. */
export function drawQuests(rules: Rules, dealing: Dealing): DrawnQuest[] {
  const [{ settings }, { player, day }] = [rules, dealing];
  const tasks = inOrderOfMerit(rules, dealing).slice(0, settings.quests_per_day);
  return tasks.map((task, index) => {
    const random = seededRandom(`${player} ${day} ${taskKey(task)}`);
    const ofType = settings.quests[task.type];
    const amount = between(random, ofType);
    const prizes = ofType.rewards
      .filter(({ chance }) => chance > 0)
      .map(({ min, max, ...prize }): Prize => ({ ...prize, count: between(random, { min, max }) }));
    const credits = creditsFor(settings, ofType, amount);
    return { ...task, day, slot: index + 1, amount, credits, prizes };
  });
}

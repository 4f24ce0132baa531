import { ANIMALS_BRED, FISH_CAUGHT, fullId } from "../drops/ids";
import { givenBackBy, placersOf } from "../drops/placing";
import { sourcesOf } from "../drops/sources";
import { undoersOf } from "../drops/undoing";
import { blockName, type SkyRules } from "../protocol";
import { keyOf } from "../tallies/tally";
import type { QuestType, Statistic } from "../world/work";

/** One of the game's statistics, and what it means when it rises. */
export interface Counter {
  statistic: Statistic;
  id: string;
  /** The counters that it cancels, by key, and by how much. Placing a block cancels mining one. */
  cancels: Map<string, number>;
  /** The items that it makes fall, and how many at most. */
  drops: Map<string, { most: number; isCrop: boolean }>;
  /** The type of quest that it advances. */
  deed?: QuestType;
}

/** The counters that matter under the settings, by key. */
export type Plan = ReadonlyMap<string, Counter>;

export interface Target {
  type: QuestType;
  target: string;
}

const validIds = (written: readonly string[]) =>
  written.map(fullId).filter((id) => blockName.safeParse(id).success);

/** What to count, in order to know these `products` and advance quests with these `targets`. */
export function planFor(products: readonly string[], targets: readonly Target[]): Plan {
  const plan = new Map<string, Counter>();
  function counter(statistic: Statistic, id: string): Counter {
    const key = keyOf(statistic, id);
    const found = plan.get(key) ?? { statistic, id, cancels: new Map(), drops: new Map() };
    plan.set(key, found);
    return found;
  }

  function countBreaking(block: string) {
    for (const item of placersOf(block))
      counter("used", item).cancels.set(keyOf("mined", block), 1);
  }

  function countGathering(item: string) {
    const sources = sourcesOf(item);
    if (sources.length === 0) return undefined;
    for (const { statistic, id, most, isCrop } of sources) {
      counter(statistic, id).drops.set(item, { most, isCrop });
      if (statistic === "mined" && !isCrop) countBreaking(id);
    }
    const pickUps = keyOf("picked_up", item);
    counter("dropped", item).cancels.set(pickUps, 1);
    for (const [placed, most] of givenBackBy(item))
      counter("used", placed).cancels.set(pickUps, most);
    return counter("picked_up", item);
  }

  const targetsOf = (wanted: QuestType) =>
    validIds(targets.flatMap(({ type, target }) => (type === wanted ? target : [])));

  for (const item of validIds(products)) countGathering(item);
  for (const item of targetsOf("harvest")) {
    const pickUps = countGathering(item);
    if (pickUps) pickUps.deed = "harvest";
  }
  for (const block of targetsOf("break")) {
    counter("mined", block).deed = "break";
    countBreaking(block);
  }
  for (const item of targetsOf("craft")) {
    counter("crafted", item).deed = "craft";
    for (const { statistic, id, items } of undoersOf(item))
      counter(statistic, id).cancels.set(keyOf("crafted", item), items);
  }
  for (const mob of targetsOf("kill")) counter("killed", mob).deed = "kill";
  counter("custom", FISH_CAUGHT).deed = "fish";
  counter("custom", ANIMALS_BRED).deed = "breed";
  return plan;
}

/** It is sorted, so that the state's rules change only when the list does. */
export function watchedBy(plan: Plan): NonNullable<SkyRules["watched"]> {
  const watched: NonNullable<SkyRules["watched"]> = {};
  for (const [, { statistic, id }] of [...plan].sort(([a], [b]) => (a < b ? -1 : 1)))
    (watched[statistic] ??= []).push(id);
  return watched;
}

import { findCard, type Catalog, type Group } from "@/lib/content/catalog/catalog";
import type { Reward } from "@/lib/content/catalog/schema/fields";
import type { GameSettings } from "@/lib/content/catalog/schema/settings";
import type { RewardKind } from "@/lib/contracts/protocol/progression";
import { binderProgress, progressOf, type Holdings, type Progress } from "@/lib/core/binder/rules";

/** Something that earns a reward. Its kind, subject and level are its identity. */
export interface Achievement {
  kind: RewardKind;
  subject: string;
  level: string;
  reward: Reward;
  group?: Group | undefined;
}

/** An achievement that is reached by finding a percentage of a set of cards. */
export interface Goal extends Achievement {
  percent: number;
  progress: Progress;
  /**
   * If true, a player who was already past the goal when it was added earns it at their next join.
   */
  retroactive: boolean;
}

const NO_REWARD: Reward = { broadcast: false, message: [], commands: [] };

export const keyOf = ({ kind, subject, level }: Pick<Achievement, "kind" | "subject" | "level">) =>
  `${kind} ${subject} ${level}`;

export const isReached = ({ percent, progress: { found, total } }: Goal): boolean =>
  total > 0 && found * 100 >= percent * total;

export const cardsLeft = ({ percent, progress: { found, total } }: Goal): number =>
  Math.max(0, Math.ceil((percent * total) / 100) - found);

/** A collection's milestones and its completion. With `holo`, there is only the completion. */
export function collectionGoals(
  { settings }: Catalog,
  group: Group,
  holdings: Holdings,
  holo: boolean,
): Goal[] {
  const shared = {
    subject: group.id,
    group,
    progress: progressOf(group, holdings, holo),
    retroactive: settings.milestones_retroactive,
  };
  const end = { ...shared, level: "", percent: 100 };
  if (holo) return [{ ...end, kind: "holo", reward: settings.holo.completion }];
  const milestones = Object.entries(group.milestones ?? settings.milestones).map(
    ([level, reward]): Goal => ({
      ...shared,
      kind: "milestone",
      level,
      percent: Number(level),
      reward,
    }),
  );
  return [...milestones, { ...end, kind: "collection", reward: group.completion }];
}

export function binderGoals(catalog: Catalog, holdings: Holdings): Goal[] {
  const reward = catalog.settings.binder_completion;
  const progress = binderProgress(catalog, holdings, false);
  const goal = {
    subject: "",
    level: "",
    percent: 100,
    progress,
    reward,
    retroactive: reward.retroactive,
  };
  return reward.enabled ? [{ ...goal, kind: "binder" }] : [];
}

export function titleGoal(
  catalog: Catalog,
  holdings: Holdings,
  [id, title]: [string, GameSettings["titles"][string]],
): Goal {
  const group = catalog.groups.get(title.collection ?? "");
  const progress = group
    ? progressOf(group, holdings, title.holo)
    : binderProgress(catalog, holdings, title.holo);
  return {
    kind: "title",
    subject: id,
    level: "",
    group,
    percent: title.percent,
    progress,
    reward: NO_REWARD,
    retroactive: true,
  };
}

/**
 * The goals that the holdings reach. `groups` limits the collections whose milestones and
 * completions are checked. The binder and the titles are always checked.
 */
export function reachedGoals(
  catalog: Catalog,
  holdings: Holdings,
  groups = [...catalog.groups.values()],
): Goal[] {
  return [
    ...[false, true].flatMap((holo) =>
      groups.flatMap((group) => collectionGoals(catalog, group, holdings, holo)),
    ),
    ...binderGoals(catalog, holdings),
    ...Object.entries(catalog.settings.titles).map((title) => titleGoal(catalog, holdings, title)),
  ].filter(isReached);
}

/** The goals that `after` reaches and `before` did not. One new card may reach several. */
export function crossedGoals(catalog: Catalog, before: Holdings, after: Holdings): Goal[] {
  const gained = [...after.keys()].filter((asset) => !before.has(asset));
  const touched = new Set(gained.map((asset) => findCard(catalog, asset)?.group));
  const groups = [...catalog.groups.values()].filter(({ id }) => touched.has(id));
  const reached = reachedGoals(catalog, after, groups);
  if (reached.length === 0) return [];
  const already = new Set(reachedGoals(catalog, before, groups).map(keyOf));
  return reached.filter((goal) => !already.has(keyOf(goal)));
}

import type { Catalog } from "@/lib/content/catalog/catalog";
import { NO_HOLDINGS } from "@/lib/core/binder/rules";
import { collectionGoals } from "@/lib/core/progression/achievements";
import type { Completion, PluginPlayer } from "./rows";

const LISTED = 20;

function goalsOf(catalog: Catalog, { subject }: Completion) {
  const group = catalog.groups.get(subject);
  return group ? collectionGoals(catalog, group, NO_HOLDINGS, false) : [];
}

/**
 * Adds the milestones that come before a completion, since a plugin may record only the highest. A
 * player who was paid for a collection or a milestone passed the earlier ones, even if the
 * collection has gained cards since.
 */
export function withMilestones(catalog: Catalog, completion: Completion): Completion[] {
  const { kind, level, at } = completion;
  if (kind !== "collection" && kind !== "milestone") return [completion];
  const passed = goalsOf(catalog, completion).filter(
    (goal) =>
      goal.kind === "milestone" && (kind === "collection" || Number(goal.level) < Number(level)),
  );
  return [...passed.map((goal) => ({ ...goal, at })), completion];
}

/**
 * The paid milestones that the config lacks. This happens when a plugin numbers its milestones 1,
 * 2, 3 instead of by percentage.
 */
export function unknownMilestones(catalog: Catalog, players: readonly PluginPlayer[]): string[] {
  const paid = players
    .flatMap(({ completions }) => completions)
    .filter(({ kind }) => kind === "milestone");
  const byName = new Map(paid.map((one) => [`${one.subject}:${one.level}`, one]));
  const unknown = [...byName].filter(
    ([, one]) => !goalsOf(catalog, one).some(({ level }) => level === one.level),
  );
  return unknown.map(([name]) => name).slice(0, LISTED);
}

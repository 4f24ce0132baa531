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
 * Whoever was paid for a collection or a milestone passed the milestones before it, even if cards
 * were added since. A plugin may record only the highest.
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

/** Paid milestones that the config lacks, as when a plugin numbers them 1, 2, 3 and not by percentage. */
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

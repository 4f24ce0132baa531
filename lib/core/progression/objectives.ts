import { and, eq, inArray, lt, sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog, Objective } from "@/lib/content/catalog/catalog";
import type { Turn } from "@/lib/core/ledger/command";
import { groupBy, sum } from "@/lib/platform/base/lists";
import { addMs, DAY_MS, localDay } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { isAmong, param, statement } from "@/lib/platform/db/statement";
import type { Activity } from "./activities";
import { advances, dealtObjectives, objectivesInPlay } from "./objective-rules";
import type { Earning } from "./pay-rewards";
import { currentPeriods, type Periods } from "./periods";
import { addProgress, PROGRESS_KEPT_DAYS } from "./progress";
import { objectiveProgress, rewards } from "./tables";

const earningOf = (
  catalog: Catalog,
  player: string,
  objective: Objective,
  period: string,
): Earning => ({
  player,
  kind: "objective",
  subject: objective.id,
  level: period,
  reward: objective.reward,
  group: catalog.groups.get(objective.collection ?? ""),
});

/** Adds the activities to their players' objectives, and returns those that are complete. */
export async function advanceObjectives(
  { tx, catalog, now }: Turn,
  activities: readonly Activity[],
): Promise<Earning[]> {
  const periods = currentPeriods(catalog, now);
  const inPlay = objectivesInPlay(catalog, periods);
  if (activities.length === 0 || inPlay.size === 0) return [];
  const steps = [...groupBy(activities, (activity) => activity.player)].flatMap(([player, own]) =>
    dealtObjectives(catalog, player, periods).flatMap((objective) => {
      const added = sum(
        own.filter((one) => advances(catalog, objective, one)).map((one) => one.count),
      );
      const { id, amount: goal } = objective;
      const period = periods[objective.period].start;
      const deleted = !catalog.objectives.has(id);
      return added > 0 ? [{ player, period, objective: id, added, goal, deleted }] : [];
    }),
  );
  if (steps.length === 0) return [];
  return (await addProgress(tx, steps)).flatMap(({ player, period, objective: id }) => {
    const objective = inPlay.get(id);
    return objective ? [earningOf(catalog, player, objective, period)] : [];
  });
}

const progressRow = z.object({
  player: z.string(),
  period: z.string(),
  objective: z.string(),
  progress: z.number(),
  paid: z.boolean(),
});

export type ProgressRow = z.output<typeof progressRow>;

const readProgress = statement({
  takes: { players: param.uuids, day: param.text, week: param.text },
  gives: progressRow,
  sql: ({ players, day, week }) => sql`
    select player, period, objective, progress, (
      select true from rewards where rewards.player = objective_progress.player
        and kind = 'objective' and subject = objective and level = period) is not null as paid
    from objective_progress
    where ${isAmong(objectiveProgress.player, players)} and period in (${day}, ${week})`,
});

/** The players' progress in the current day and week, grouped by player. */
export async function loadProgress(db: Db, { DAILY, WEEKLY }: Periods, players: readonly string[]) {
  const rows = await readProgress(db, { players, day: DAILY.start, week: WEEKLY.start });
  return groupBy(rows, ({ player }) => player);
}

export async function playersWithProgress(db: Db, { DAILY, WEEKLY }: Periods): Promise<string[]> {
  const rows = await db
    .selectDistinct({ player: objectiveProgress.player })
    .from(objectiveProgress)
    .where(inArray(objectiveProgress.period, [DAILY.start, WEEKLY.start]));
  return rows.map(({ player }) => player);
}

/** A player's objectives with their progress. `done` means that the reward has been paid. */
export function handOf(
  catalog: Catalog,
  periods: Periods,
  player: string,
  rows: readonly ProgressRow[] = [],
) {
  return dealtObjectives(catalog, player, periods).flatMap((objective) => {
    const { start, endsAt } = periods[objective.period];
    const row = rows.find((one) => one.objective === objective.id && one.period === start);
    if (!row && !catalog.objectives.has(objective.id)) return [];
    const done = row?.paid ?? false;
    const progress = done ? objective.amount : Math.min(row?.progress ?? 0, objective.amount);
    return [{ ...objective, progress, done, endsAt }];
  });
}

export type PlayerObjective = ReturnType<typeof handOf>[number];

/** Whether an objective is complete but unpaid, which happens only when its amount was lowered. */
export const isDue = ({ progress, amount, done }: PlayerObjective): boolean =>
  !done && progress >= amount;

export async function objectivesOf(db: Db, catalog: Catalog, now: Date, player: string) {
  const periods = currentPeriods(catalog, now);
  return handOf(catalog, periods, player, (await loadProgress(db, periods, [player])).get(player));
}

export async function dueObjectives({ tx, catalog, now }: Turn, players: readonly string[]) {
  if (catalog.objectives.size === 0) return [];
  const periods = currentPeriods(catalog, now);
  return [...(await loadProgress(tx, periods, players))].flatMap(([player, rows]) =>
    handOf(catalog, periods, player, rows)
      .filter(isDue)
      .map((objective) => earningOf(catalog, player, objective, periods[objective.period].start)),
  );
}

/**
 * Deletes old progress and old objective rewards. A past period never returns, so these rows are
 * not needed to prevent a second payment.
 */
export async function pruneObjectives({ db, now }: Context): Promise<void> {
  const cutoff = addMs(now(), -PROGRESS_KEPT_DAYS * DAY_MS);
  await db.delete(objectiveProgress).where(lt(objectiveProgress.period, localDay(cutoff, "UTC")));
  await db.delete(rewards).where(and(eq(rewards.kind, "objective"), lt(rewards.earnedAt, cutoff)));
}

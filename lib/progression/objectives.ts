import { and, eq, inArray, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { groupBy, sum } from "@/lib/base/lists";
import { addMs, DAY_MS, localDay } from "@/lib/base/time";
import type { Catalog } from "@/lib/catalog/catalog";
import type { Context } from "@/lib/db/context";
import type { Db } from "@/lib/db/database";
import { param, statement } from "@/lib/db/statement";
import type { Turn } from "@/lib/ledger/command";
import type { Activity } from "./activities";
import { advances, dealtObjectives, periodsAt } from "./objective-rules";
import type { Earning } from "./pay-rewards";
import { objectiveProgress, rewards } from "./tables";

const KEPT_MS = 30 * DAY_MS;

/** Gives the steps that reach their goal. */
const addProgress = statement({
  takes: { steps: param.json },
  gives: z.object({ player: z.string(), period: z.string(), objective: z.string() }),
  sql: ({ steps }) => sql`
    with step as materialized (
      select * from jsonb_to_recordset(${steps})
        as step(player uuid, period text, objective text, added integer, goal bigint)
    ), advanced as (
      insert into objective_progress (player, period, objective, progress)
      select player, period, objective, added from step
      on conflict (player, period, objective) do update
      set progress = objective_progress.progress + excluded.progress
      returning *
    )
    select player, period, objective from advanced join step using (player, period, objective)
    where progress >= goal`,
});

/** Adds the activities to their players' objectives, and returns those that are complete. */
export async function advanceObjectives(
  { tx, catalog, now }: Turn,
  activities: readonly Activity[],
): Promise<Earning[]> {
  if (activities.length === 0 || catalog.objectives.size === 0) return [];
  const periods = periodsAt(now, catalog.settings.timezone);
  const steps = [...groupBy(activities, (activity) => activity.player)].flatMap(([player, own]) =>
    dealtObjectives(catalog, player, periods).flatMap((objective) => {
      const added = sum(
        own.filter((one) => advances(catalog, objective, one)).map((one) => one.count),
      );
      const period = periods[objective.period].start;
      return added > 0
        ? [{ player, period, objective: objective.id, added, goal: objective.amount }]
        : [];
    }),
  );
  if (steps.length === 0) return [];
  return (await addProgress(tx, { steps })).flatMap(({ player, period, objective: id }) => {
    const objective = catalog.objectives.get(id);
    if (!objective) return [];
    const group = catalog.groups.get(objective.collection ?? "");
    return [
      {
        player,
        kind: "objective" as const,
        subject: id,
        level: period,
        reward: objective.reward,
        group,
      },
    ];
  });
}

export async function objectivesOf(db: Db, catalog: Catalog, now: Date, player: string) {
  const periods = periodsAt(now, catalog.settings.timezone);
  const starts = [periods.DAILY.start, periods.WEEKLY.start];
  const rows = await db
    .select()
    .from(objectiveProgress)
    .where(and(eq(objectiveProgress.player, player), inArray(objectiveProgress.period, starts)));
  return dealtObjectives(catalog, player, periods).map((objective) => {
    const { start, endsAt } = periods[objective.period];
    const progress =
      rows.find((row) => row.objective === objective.id && row.period === start)?.progress ?? 0;
    return {
      ...objective,
      progress: Math.min(progress, objective.amount),
      done: progress >= objective.amount,
      endsAt,
    };
  });
}

export type PlayerObjective = Awaited<ReturnType<typeof objectivesOf>>[number];

/** A past period never comes back, so its rows guard nothing. */
export async function pruneObjectives({ db, now }: Context): Promise<void> {
  const cutoff = addMs(now(), -KEPT_MS);
  await db.delete(objectiveProgress).where(lt(objectiveProgress.period, localDay(cutoff, "UTC")));
  await db.delete(rewards).where(and(eq(rewards.kind, "objective"), lt(rewards.earnedAt, cutoff)));
}

import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Tx } from "@/lib/platform/db/database";
import { param, statement } from "@/lib/platform/db/statement";

/** Progress is deleted this long after its period began. */
export const PROGRESS_KEPT_DAYS = 30;

export interface ProgressStep {
  player: string;
  /** The day on which the period began. */
  period: string;
  /** An objective's id. A module starts the names of its own with its id and a colon. */
  objective: string;
  added: number;
  goal: number;
  /** A deleted objective advances only for a player who had already begun it. */
  deleted: boolean;
}

const addSteps = statement({
  takes: { steps: param.json },
  gives: z.object({ player: z.string(), period: z.string(), objective: z.string() }),
  sql: ({ steps }) => sql`
    with step as materialized (
      select * from jsonb_to_recordset(${steps})
        as step(player uuid, period text, objective text, added integer, goal bigint, deleted boolean)
    ), advanced as (
      insert into objective_progress (player, period, objective, progress)
      select player, period, objective, added from step
      where not deleted or (
        select true from objective_progress as begun
        where (begun.player, begun.period, begun.objective) = (step.player, step.period, step.objective))
      on conflict (player, period, objective) do update
      set progress = objective_progress.progress + excluded.progress
      returning *
    )
    select player, period, objective from advanced join step using (player, period, objective)
    where progress >= goal`,
});

/** Adds progress, and returns what has reached its goal, now or before. Name each row only once. */
export const addProgress = (tx: Tx, steps: readonly ProgressStep[]) => addSteps(tx, { steps });

import { distinct } from "@/lib/platform/base/lists";
import { KILLS, mobOfObjective, objectiveOfMob, type Counter } from "../game/scoreboard";

/**
 * A larger gain for one mob between two polls means that the score was set by hand. It is ignored.
 */
const MAX_KILLS_AT_ONCE = 100_000;

/** A player's kill scores, by objective. They all come from one reply, so from one instant. */
export type Counts = Record<string, number>;

export interface Gain {
  kill: { mob: string; indirect?: true; spawner?: true };
  count: number;
}

export const countsOf = (scores: Map<string, number>): Counts => ({
  ...Object.fromEntries([...scores].filter(([objective]) => mobOfObjective(objective))),
  [KILLS]: scores.get(KILLS) ?? 0,
});

/** The kills made between two readings. `before` is undefined if there was no earlier reading. */
export function gainsBetween(before: Counts | undefined, now: Counts): Gain[] {
  // A bridge that knew no data pack kept neither the total nor the data pack's scores. Those have
  // no starting point, and may have been counted before that bridge ran.
  const isComplete = !before || KILLS in before;
  const riseOf = (objective: string) =>
    Math.max(0, (now[objective] ?? 0) - (before?.[objective] ?? 0));
  const gainOf = (mob: string, counter: Counter) => {
    const rise = riseOf(objectiveOfMob(mob, counter));
    return rise <= MAX_KILLS_AT_ONCE && (isComplete || counter === "killed") ? rise : 0;
  };
  const mobs = distinct(Object.keys(now).flatMap((objective) => mobOfObjective(objective) ?? []));
  // Each death adds one to the total. If the mobs' scores claim more deaths than that, a command
  // such as `advancement grant` has raised them, and no indirect kill is believed.
  const claimed = mobs.reduce(
    (sum, mob) => sum + gainOf(mob, "killed") + gainOf(mob, "indirect"),
    0,
  );
  const isCredible = claimed <= riseOf(KILLS);

  const split = (kill: Gain["kill"], all: number, fromSpawners: number): Gain[] => [
    { kill, count: all - fromSpawners },
    { kill: { ...kill, spawner: true }, count: Math.min(all, fromSpawners) },
  ];
  return mobs
    .flatMap((mob) => [
      ...split({ mob }, gainOf(mob, "killed"), gainOf(mob, "spawner")),
      ...(isCredible
        ? split({ mob, indirect: true }, gainOf(mob, "indirect"), gainOf(mob, "indirect_spawner"))
        : []),
    ])
    .filter(({ count }) => count > 0);
}

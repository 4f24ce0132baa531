import { armGuard, guardSteps, newGuard, readVerdict } from "../custody/attempts";
import { getScore, setScore } from "../game/scoreboard";
import type { HarmlessCheck, Trial } from "./check";
import { addScores } from "./scoreboard";

/** Arms a guard in the scratch objective. */
export async function openGuard(trial: Trial) {
  const { game, scratch } = trial;
  const guard = newGuard();
  await addScores(trial);
  await armGuard(game, guard, scratch.scores);
  return {
    guard,
    steps: (stored: "result" | "success") => guardSteps(guard, stored, scratch.scores),
    verdict: () => readVerdict(game, guard, scratch.scores),
  };
}

export const guardRunsOnce: HarmlessCheck = {
  proves: "A guarded command stores its result, and runs once however often it is sent.",
  needs: ["scores", "execute_run"],
  async run(trial) {
    const { game, scratch, expect } = trial;
    const { steps, verdict } = await openGuard(trial);
    const tally = `${scratch.holder}.runs`;
    await setScore(game, tally, scratch.scores, 1);
    const add = `scoreboard players add ${tally} ${scratch.scores} 6`;
    await game.run(game.execute(steps("result"), add));
    expect((await verdict()) === 7, "the guard to hold the command's result, which is 7");
    await game.run(game.execute(steps("result"), add));
    expect((await getScore(game, tally, scratch.scores)) === 7, "the command not to run again");
  },
};

export const guardCloses: HarmlessCheck = {
  proves: "A command that arrives after its guard was closed does not run.",
  needs: ["scores", "execute_run"],
  async run(trial) {
    const { game, expect } = trial;
    const { steps, verdict } = await openGuard(trial);
    expect((await verdict()) === "not_run", "an unused guard to be closed");
    await game.run(game.execute(steps("success"), "scoreboard objectives list"));
    expect((await verdict()) === "not_run", "the late command not to run");
  },
};

export const guardSeesFailure: HarmlessCheck = {
  proves: "A guarded command that fails stores 0.",
  needs: ["scores", "execute_run"],
  async run(trial) {
    const { game, scratch, expect } = trial;
    const failing = `scoreboard players get ${scratch.holder}.unset ${scratch.scores}`;
    for (const stored of ["result", "success"] as const) {
      const { steps, verdict } = await openGuard(trial);
      await game.run(game.execute(steps(stored), failing));
      expect((await verdict()) === 0, `a failed command to store 0 as its ${stored}`);
    }
  },
};

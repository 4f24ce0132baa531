import type { Check, Trial } from "./check";
import { takeBack } from "./test-item";

/**
 * Runs last, after the runner's sweep. It takes back the test paper, closes the test dialog, removes
 * the test team and what modules' checks have made, and then looks for anything left behind.
 */
export const cleanUp = (releases: ((trial: Trial) => Promise<void>)[]): Check => ({
  id: "clean_up",
  proves: "The check has left nothing in the world.",
  breaks: "nothing, but run the check again so that it removes its leftovers",
  async run(trial) {
    const { game, scratch, expect } = trial;
    for (const release of releases) await release(trial);
    await takeBack(trial);
    // The transcript hides the names in this reply, which include those who joined during the run.
    await game.run("list uuids");
    const objectives = await game.run("scoreboard objectives list");
    expect(!objectives.includes(`[${scratch.prefix}`), "no scratch objective");
    await game.run(`team remove ${scratch.team}`);
    expect(!(await game.run("team list")).includes(`[${scratch.team}]`), "no scratch team");
    const stored = await game.run(`data get storage ${scratch.storage}`);
    expect(!/contents: \{\w/.test(stored), "an empty scratch storage");
  },
});

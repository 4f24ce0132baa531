import { increment } from "../custody/attempts";
import { readScores } from "../game/replies";
import * as board from "../game/scoreboard";
import type { HarmlessCheck, Trial } from "./check";

/** Adds the objective for scratch scores, unless an earlier check has. */
export async function addScores({ game, scratch, expect }: Trial): Promise<void> {
  expect(await board.addObjective(game, scratch.scores, "dummy"), "an objective to be created");
}

export const objectives: HarmlessCheck = {
  proves: "Objectives can be created, listed and removed.",
  async run(trial) {
    const { game, scratch, expect } = trial;
    const isListed = async () => (await board.listObjectives(game)).has(scratch.scores);
    // The bridge often adds an objective that exists, or removes one that does not.
    await addScores(trial);
    await addScores(trial);
    expect(await isListed(), "the new objective in the list");
    await board.removeObjective(game, scratch.scores);
    await board.removeObjective(game, scratch.scores);
    expect(!(await isListed()), "the objective to be gone");
  },
};

export const scores: HarmlessCheck = {
  proves: "A score can be set and read back, and a missing one is told from 0.",
  needs: ["objectives"],
  async run(trial) {
    const { game, scratch, expect } = trial;
    const { holder, scores } = scratch;
    const largest = 2 ** 31 - 1;
    const inNoObjective = await board.getScore(game, holder, `${scratch.prefix}.none`);
    expect(inNoObjective === null, "no score in an unknown objective");
    await addScores(trial);
    expect((await board.getScore(game, `${holder}.unset`, scores)) === null, "no score");
    await board.setScore(game, holder, scores, largest);
    expect((await board.getScore(game, holder, scores)) === largest, "the score that was set");
  },
};

export const counter: HarmlessCheck = {
  proves: "Adding to a score gives its new value, which is how a rollback is noticed.",
  needs: ["scores"],
  async run(trial) {
    const { game, scratch, expect } = trial;
    const holder = `${scratch.holder}.counter`;
    await addScores(trial);
    const before = (await board.getScore(game, holder, scratch.scores)) ?? 0;
    expect((await increment(game, holder, scratch.scores)) > before, "a higher score");
  },
};

export const scoreList: HarmlessCheck = {
  proves: "All the scores of one holder can be read at once.",
  needs: ["scores"],
  async run(trial) {
    const { game, scratch, expect } = trial;
    const scoresOf = (holder: string) => game.ask(`scoreboard players list ${holder}`, readScores);
    await addScores(trial);
    expect((await scoresOf(`${scratch.holder}.unset`))?.size === 0, "no scores");
    await board.setScore(game, scratch.holder, scratch.scores, 12);
    expect((await scoresOf(scratch.holder))?.get(scratch.scores) === 12, "a score of 12");
  },
};

export const killCriteria: HarmlessCheck = {
  proves: "Objectives can count kills, and an unknown mob is refused.",
  needs: ["objectives"],
  async run({ game, scratch, expect }) {
    async function isKnown(criterion: string) {
      await board.removeObjective(game, scratch.kills);
      return board.addObjective(game, scratch.kills, criterion);
    }
    expect(await isKnown("totalKillCount"), "an objective that counts all kills");
    expect(await isKnown("minecraft.killed:minecraft.pig"), "an objective that counts pigs");
    expect(!(await isKnown("minecraft.killed:classeur.nothing")), "an unknown mob to be refused");
  },
};

export const triggers: HarmlessCheck = {
  proves: "A trigger can be created, enabled and set back to 0.",
  needs: ["scores"],
  async run({ game, scratch: { holder, trigger }, expect }) {
    expect(await board.addObjective(game, trigger, "trigger"), "a trigger objective");
    await game.run(`scoreboard players enable ${holder} ${trigger}`);
    expect((await board.getScore(game, holder, trigger)) === 0, "enabling to create a score of 0");
    const reply = await game.run(`scoreboard players set ${holder} ${trigger} 0`);
    expect(reply.includes(`[${trigger}]`), "a reply that names the objective");
  },
};

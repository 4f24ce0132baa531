import { addObjective, removeObjective, type Check, type Trial } from "@/module-kit/bridge";
import { readBatch } from "./notes";
import { criterionOf } from "./statistics";

/** One of each kind that the meter uses. */
const SAMPLES = [
  ...["mined.carrots", "used.carrot", "picked_up.carrot", "dropped.carrot", "crafted.bread"],
  ...["killed.zombie", "custom.fish_caught", "custom.animals_bred", "custom.leave_game"],
];

async function checkStatistics({ game, scratch, expect }: Trial): Promise<void> {
  const { storage, holder, scores } = scratch;
  for (const name of SAMPLES) {
    await removeObjective(game, scores);
    const criterion = criterionOf(name);
    expect(await addObjective(game, scores, criterion), `the game to know ${criterion}`);
  }
  // These are the steps by which the data pack makes a note.
  await game.run(`scoreboard players set ${holder} ${scores} 12`);
  const note = "{a:-1,b:2,c:3,d:4,visit:5,number:6}";
  await game.run(`data modify storage ${storage} text set value {id:0,notes:[${note}]}`);
  const into = (path: string) => `store result storage ${storage} text.${path} int 1`;
  const getting = `scoreboard players get ${holder} ${scores}`;
  await game.run(game.execute(into('notes[0].rises."mined.stone"'), getting));
  await game.run(game.execute(into("id"), "random value 1..2000000000"));
  const batch = readBatch(await game.run(`data get storage ${storage} text`));
  await removeObjective(game, scores);
  expect(batch?.notes[0]?.rises["mined.stone"] === 12, "a note of 12 blocks to be read back");
  expect(batch?.id !== 0, "the game to draw a random number");
}

export const STATISTICS_CHECK: Check = {
  id: "skyblock_statistics",
  proves: "The game has each kind of statistic, and the bridge can read a note of work.",
  ...{ breaks: "SkyBlock's quests and production bonus", needs: ["storage"], run: checkStatistics },
};

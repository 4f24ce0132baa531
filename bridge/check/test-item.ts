import type { Game } from "../game/game";
import { CAN_RECEIVE, heldItem, isFull, markedWith } from "../game/items";
import { getScore } from "../game/scoreboard";
import { Skip, type Trial } from "./check";
import { openGuard } from "./guards";
import { addScores } from "./scoreboard";
import { TEST_MARK, TEST_NAME, writeTestItem } from "./syntax";
import { tellInBoth, waitFor, type Asking } from "./volunteer";

const TEST_ITEM = markedWith(TEST_MARK);
const NO_ITEM = markedWith("c1a55e02-0000-4000-8000-000000000002");
const TEST_PAPER = TEST_ITEM.replace("*", "paper");
const NEVER_GIVEN = "no item to have a mark that was never given";

/** Counts with `clear … 0`, which removes nothing. It also sees the off hand and the cursor. */
async function count(trial: Trial, uuid: string, predicate: string) {
  const { game, scratch } = trial;
  const holder = `${scratch.holder}.items`;
  await addScores(trial);
  const stored = `store result score ${holder} ${scratch.scores}`;
  await game.run(game.as(uuid, `clear @s ${predicate} 0`, stored));
  return getScore(game, holder, scratch.scores);
}

/**
 * Takes the test paper from whoever has it, be it from this run or from a killed one. It takes
 * nothing if a search by mark finds items that lack the mark.
 */
export async function takeBack({ game, expect }: Trial): Promise<void> {
  const finds = async (predicate: string) =>
    /Found [1-9]/.test(await game.run(`clear @a ${predicate} 0`));
  if (!(await finds(TEST_PAPER))) return;
  expect(!(await finds(NO_ITEM)), NEVER_GIVEN);
  await game.run(`clear @a ${TEST_PAPER}`);
  expect(!(await finds(TEST_PAPER)), "the test paper to be gone");
}

/** Unlike `takeBack`, this reads no reply. It is safe once `proveSearch` has passed. */
export const takeFrom = (game: Game, uuid: string) =>
  game.run(game.as(uuid, `clear @s ${TEST_PAPER}`));

/** Nothing is given or taken until a search by mark is known to leave other items alone. */
export async function proveSearch(trial: Trial, uuid: string): Promise<void> {
  trial.expect((await count(trial, uuid, NO_ITEM)) === 0, NEVER_GIVEN);
}

export async function give(trial: Trial, uuid: string): Promise<void> {
  const { game, expect } = trial;
  // An earlier try may have given the paper.
  await takeFrom(game, uuid);
  if (await isFull(game, uuid)) throw new Skip("The player's inventory is full.");
  expect(await game.passes(`as ${uuid} ${CAN_RECEIVE}`), "a living player to have a free slot");
  const { steps, verdict } = await openGuard(trial);
  const giving = `give @s ${writeTestItem(game)} 1`;
  const reply = await game.run(game.as(uuid, giving, `${CAN_RECEIVE} ${steps("result")}`));
  expect(reply.includes(`[${TEST_NAME}]`), "the paper to be given under its name");
  expect((await verdict()) === 1, "the guard to hold 1");
  expect((await count(trial, uuid, TEST_ITEM)) === 1, "one test paper in the inventory");
}

async function requirePaper(trial: Trial, uuid: string): Promise<void> {
  if (await count(trial, uuid, TEST_ITEM)) return;
  throw new Skip("The player no longer has the test paper. It is worth nothing.");
}

export async function readInHand(trial: Trial, uuid: string, asking: Asking): Promise<void> {
  const { game, expect } = trial;
  const isInHand = async () =>
    (await game.passes(`if items entity ${uuid} weapon.mainhand ${TEST_ITEM}`)) || undefined;
  await requirePaper(trial, uuid);
  if (!(await isInHand())) {
    await tellInBoth(game, uuid, "Prenez le papier en main.", "Hold the paper in your hand.");
    asking.note("Waiting for the player to hold the test paper…");
    if (!(await waitFor(asking, isInHand))) throw new Skip("The player did not hold the paper.");
  }
  const held = await heldItem(game, uuid);
  expect(held?.withdrawal === TEST_MARK && held.amount === 1, "the mark of one test paper");
}

/** If a try fails after the paper is gone, the next one gives it again. */
export async function take(trial: Trial, uuid: string, isRetry: boolean): Promise<void> {
  const { game, expect } = trial;
  await (isRetry ? give : requirePaper)(trial, uuid);
  for (const wanted of [1, 0]) {
    const { steps, verdict } = await openGuard(trial);
    await game.run(game.as(uuid, `clear @s ${TEST_ITEM} 1`, steps("result")));
    expect((await verdict()) === wanted, `the guard to count ${wanted} paper taken`);
  }
}

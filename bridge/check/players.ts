import type { Game } from "../game/game";
import { readEntityData } from "../game/replies";
import { findPlayers, getScore, scoresOf } from "../game/scoreboard";
import { Skip, type Check, type Trial } from "./check";
import { addScores } from "./scoreboard";
import { writeTestDialog } from "./syntax";
import * as paper from "./test-item";
import { ANSWERS, askForVolunteer, findCandidates, waitFor, whoAnswered } from "./volunteer";
import type { Asking } from "./volunteer";

async function readData({ game, expect }: Trial, uuid: string): Promise<void> {
  const read = (path: string) => game.ask(`data get entity ${uuid} ${path}`, readEntityData);
  expect(/^[\w.-]+:/.test((await read("Dimension")) ?? ""), "a dimension's id");
  expect(/^[0-3]$/.test((await read("playerGameType")) ?? ""), "a game mode from 0 to 3");
  expect((await read("classeur_nothing")) === null, "nothing at an unknown path");
}

/** Copies and compares a player's scores, as the bridge does to notice a kill. */
async function compareScores(trial: Trial, uuid: string): Promise<void> {
  const { game, scratch, expect } = trial;
  const { trigger, scores } = scratch;
  const differs = async () =>
    (await findPlayers(game, "@a", `unless score @s ${trigger} = @s ${scores}`)).includes(uuid);
  await addScores(trial);
  await game.run(game.as(uuid, `scoreboard players reset @s ${scores}`));
  expect((await scoresOf(game, uuid))?.get(trigger) === ANSWERS.yes, "the player's answer, 1");
  expect(await differs(), "the player to be found while one of the scores is not set");
  const copied = `store result score @s ${scores}`;
  await game.run(game.as(uuid, `scoreboard players get @s ${trigger}`, copied));
  expect(!(await differs()), "the player not to be found once the scores are equal");
}

async function pressButton(trial: Trial, uuid: string, asking: Asking): Promise<void> {
  const { game, scratch, expect } = trial;
  const command = `/trigger ${scratch.trigger} set ${ANSWERS.dialog}`;
  const [shown, dialog] = [`${scratch.holder}.dialog`, writeTestDialog(game, command)];
  await addScores(trial);
  await game.run(game.as(uuid, `scoreboard players enable @s ${scratch.trigger}`));
  const stored = `store success score ${shown} ${scratch.scores}`;
  await game.run(game.as(uuid, `dialog show @s ${dialog}`, stored));
  expect((await getScore(game, shown, scratch.scores)) === 1, "the dialog to be shown");
  asking.note("Waiting for the player to press the dialog's button…");
  const hasPressed = async () =>
    (await whoAnswered(trial, ANSWERS.dialog)).includes(uuid) || undefined;
  if (await waitFor(asking, hasPressed)) return;
  throw new Skip("The dialog was sent, and the player did not press its button.");
}

/** Whether the player has left or died. An unclear reply counts as neither. */
const isAway = async (game: Game, uuid: string) =>
  (await game.run(`execute if entity ${uuid}`)).includes("Test failed") ||
  game.passes(`if data entity ${uuid} {Health:0.0f}`);

/**
 * The checks that need a player. All but the first two use the player who has agreed. `release`
 * undoes what they have done to that player, however they ended.
 */
export function playerChecks(asking: Asking) {
  let volunteer = "";
  let takings = 0;
  let [mayHavePaper, mayHaveDialog] = [false, false];
  const withPlayer =
    (work: (trial: Trial, uuid: string) => Promise<void>) => async (trial: Trial) => {
      try {
        await work(trial, volunteer);
      } catch (error) {
        const isExcused = await isAway(trial.game, volunteer).catch(() => false);
        throw isExcused ? new Skip("The player has left or died.") : error;
      }
    };
  const checks: Check[] = [
    {
      id: "player_search",
      proves: "One command finds the players who match a condition.",
      breaks: ["kills", "commands"],
      needs: ["roster", "execute_run"],
      async run({ game, expect }) {
        const online = await findCandidates(game, asking);
        const found = await findPlayers(game, "@a", "if entity @s");
        expect(
          online.some((uuid) => found.includes(uuid)),
          "the UUIDs of those who are online",
        );
      },
    },
    {
      id: "player_consent",
      proves: "A player saw the question in the chat, and answered it with /trigger.",
      breaks: ["commands"],
      needs: ["player_search", "triggers", "chat"],
      tries: 1,
      run: async (trial) => void (volunteer = await askForVolunteer(trial, asking)),
    },
    {
      id: "player_data",
      proves: "A player's dimension and game mode can be read.",
      breaks: ["kills"],
      needs: ["player_consent"],
      run: withPlayer(readData),
    },
    {
      id: "player_scores",
      proves: "A player's scores can be listed, copied and compared.",
      breaks: ["kills", "commands"],
      needs: ["player_consent"],
      run: withPlayer(compareScores),
    },
    {
      id: "player_give",
      proves: "A guarded give puts one marked, named paper in the inventory.",
      breaks: ["withdrawals"],
      needs: [
        "player_consent",
        "guard_runs_once",
        "guard_closes",
        "item_components",
        "item_predicates",
      ],
      run: withPlayer(async (trial, uuid) => {
        await paper.proveSearch(trial, uuid);
        mayHavePaper = true;
        await paper.give(trial, uuid);
      }),
    },
    {
      id: "player_hand",
      proves: "The mark of the item in a player's hand can be read.",
      breaks: ["deposits"],
      needs: ["player_give"],
      run: withPlayer((trial, uuid) => paper.readInHand(trial, uuid, asking)),
    },
    {
      id: "player_take",
      proves: "A guarded clear takes the marked paper, and says how many it took.",
      breaks: ["deposits"],
      needs: ["player_give"],
      run: withPlayer((trial, uuid) => paper.take(trial, uuid, takings++ > 0)),
    },
    {
      id: "player_dialog",
      proves: "A player saw a dialog, and its button ran a command.",
      breaks: ["dialogs"],
      needs: ["player_consent", "dialogs"],
      run: withPlayer(async (trial, uuid) => {
        mayHaveDialog = true;
        await pressButton(trial, uuid, asking);
        mayHaveDialog = false;
      }),
    },
  ];
  async function release({ game }: Trial): Promise<void> {
    if (mayHavePaper) await paper.takeFrom(game, volunteer);
    if (mayHaveDialog) await game.run(game.as(volunteer, "dialog clear @s"));
  }
  return { checks, release, volunteer: () => volunteer };
}

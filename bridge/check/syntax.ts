import { parseText } from "@/lib/contracts/minecraft/text/parse";
import { dialogCommand, type Dialog } from "../game/dialog";
import { NOBODY, type Game } from "../game/game";
import { markedWith, writeItem } from "../game/items";
import { writeLine } from "../game/text";
import { Skip, type HarmlessCheck, type Trial } from "./check";

/** The test item's mark. No withdrawal has it, so the site would refuse the item as a deposit. */
export const TEST_MARK = "c1a55e02-0000-4000-8000-000000000001";
export const TEST_NAME = `Classeur test: "l'été"`;
const AWKWARD = String.raw`<gold>L'End  "é" \ <bold>🐷`;

/** A paper with every component that a withdrawn card may have. */
export const writeTestItem = (game: Game, { withModel = false, isUsable = false } = {}): string =>
  writeItem(
    { asset: "dust", name: TEST_NAME, lore: [AWKWARD], glint: true, model: "classeur:test" },
    { withdrawal: TEST_MARK, dialect: game.dialect, withModel, isUsable, fits: () => true },
  );

/** A dialog as the menus write it, without the command that shows it. */
export function writeTestDialog(game: Game, command: string, prompt?: Dialog["prompt"]): string {
  const click = { action: "run_command", value: command } as const;
  const showing = dialogCommand(game, NOBODY, {
    title: parseText("Classeur"),
    body: [parseText("<gold>Test"), parseText("Été ✔")],
    prompt,
    buttons: [{ runs: parseText("Terminer / Finish"), click, isWide: true }],
    close: parseText("Fermer / Close"),
  });
  return showing.slice(showing.indexOf("{"));
}

/** The game parses a command before it looks for its players, so nobody need be online. */
export async function expectToParse({ game, expect }: Trial, command: string, what: string) {
  expect((await game.run(command)).includes("No player was found"), `${what} to parse`);
}

export const itemComponents: HarmlessCheck = {
  proves: "The game accepts a card's mark, name, lore, glint and model.",
  run: (trial) =>
    expectToParse(
      trial,
      `give ${NOBODY} ${writeTestItem(trial.game, { withModel: true })} 1`,
      "a card",
    ),
};

export const itemPredicates: HarmlessCheck = {
  proves: "The game accepts a search for items by their data.",
  async run(trial) {
    for (const predicate of [markedWith(TEST_MARK), '*[custom_data={"a:b": "c", d: 1b}]'])
      await expectToParse(trial, `clear ${NOBODY} ${predicate} 1`, "an item predicate");
  },
};

export const chat: HarmlessCheck = {
  proves: "The game accepts a line of chat with a button, a link and a tooltip.",
  async run(trial) {
    const runs = parseText(AWKWARD);
    const line = writeLine(
      [
        { runs, click: { action: "run_command", value: "/trigger classeur" }, hover: runs },
        { runs, click: { action: "open_url", value: "https://example.org/" } },
      ],
      trial.game.dialect,
    );
    await expectToParse(trial, `tellraw ${NOBODY} ${line}`, "a line of chat");
  },
};

export const dialogs: HarmlessCheck = {
  proves: "The game accepts a dialog with buttons and a text box.",
  async run(trial) {
    if (!trial.game.dialect.dialogs)
      throw new Skip("This game has no dialogs, which came in 1.21.6.");
    const [command, label] = [`/trigger ${trial.scratch.trigger}`, parseText(AWKWARD)];
    const prompt = { label, submit: label, command: `${command} set ` };
    const dialog = writeTestDialog(trial.game, command, prompt);
    await expectToParse(trial, `dialog show ${NOBODY} ${dialog}`, "a dialog");
  },
};

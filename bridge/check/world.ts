import { parseText } from "@/lib/contracts/minecraft/text/parse";
import { NOBODY } from "../game/game";
import { readRule } from "../game/rules";
import { joinRuns, writeJson } from "../game/text";
import type { Check } from "./check";
import { addScores } from "./scoreboard";
import { expectToParse } from "./syntax";

const TEXT = writeJson(joinRuns(parseText("<gold>Été <bold>✔")));

const titlesAndSounds: Check = {
  id: "titles_and_sounds",
  proves: "The game accepts a title and a sound.",
  breaks: "titles and sounds",
  async run(trial) {
    await expectToParse(trial, `title ${NOBODY} title ${TEXT}`, "a title");
    await expectToParse(trial, `playsound entity.player.levelup player ${NOBODY}`, "a sound");
  },
};

const gameRules: Check = {
  id: "game_rules",
  proves: "A game rule can be read, and an unknown one is noticed. No rule was changed.",
  breaks: "modules that set game rules",
  async run({ game, expect }) {
    for (const dimension of [undefined, "minecraft:overworld"]) {
      // The rule was renamed in 1.21.11.
      const value =
        (await readRule(game, "keep_inventory", dimension)) ??
        (await readRule(game, "keepInventory", dimension));
      expect(value === "true" || value === "false", "the value of one of these rules");
    }
    expect((await readRule(game, "classeur_nothing")) === null, "an unknown rule to be refused");
  },
};

const teams: Check = {
  id: "teams",
  proves: "A team can be created, coloured, listed and removed.",
  breaks: "modules that put players in teams",
  async run({ game, scratch: { team }, expect }) {
    const isListed = () =>
      game.ask("team list", (reply) =>
        /There are (no teams|\d+ team)/.test(reply) ? reply.includes(`[${team}]`) : undefined,
      );
    await game.run(`team remove ${team}`);
    await game.run(`team add ${team}`);
    expect(await isListed(), "the new team in the list");
    for (const option of ["color gold", "friendlyFire false"]) {
      const reply = await game.run(`team modify ${team} ${option}`);
      expect(reply.includes(`[${team}]`), "a reply that names the team");
    }
    await game.run(`team remove ${team}`);
    expect(!(await isListed()), "the team to be gone");
  },
};

const scoreNames: Check = {
  id: "score_names",
  proves: "A score can be given a name to show. Nothing was displayed.",
  breaks: "modules that show a sidebar",
  needs: ["scores"],
  async run(trial) {
    const { holder, scores } = trial.scratch;
    await addScores(trial);
    const reply = await trial.game.run(
      `scoreboard players display name ${holder} ${scores} ${TEXT}`,
    );
    trial.expect(reply.includes("Été ✔") && reply.includes(`[${scores}]`), "the name to be set");
  },
};

/** Checks on which none of the bridge's features depends, so only the command makes them. */
export const WORLD_CHECKS = [titlesAndSounds, gameRules, teams, scoreNames];

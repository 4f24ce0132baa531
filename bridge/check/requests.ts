import { NOBODY } from "../game/game";
import { CAN_RECEIVE } from "../game/items";
import { isParseError, readEntityData, readObjectives, readRoster } from "../game/replies";
import type { HarmlessCheck } from "./check";

/** No player has this UUID. */
const ABSENT = "c1a55e02-0000-4000-8000-000000000000";

export const roster: HarmlessCheck = {
  proves: "The list of who is online can be read.",
  run: async ({ game }) => void (await game.ask("list uuids", readRoster)),
};

export const longestRequest: HarmlessCheck = {
  proves: "The longest command that the bridge sends arrives whole.",
  async run({ game, expect }) {
    const { maxBytes } = game.rcon;
    // The command parses only if its last byte arrives.
    const padded = (padding: string) => `execute unless entity @a[tag=classeur.${padding}]`;
    const command = padded("x".repeat(maxBytes - game.own(padded("")).length));
    const reply = await game.run(command);
    expect(reply.includes("Test passed"), `a command of ${maxBytes} bytes to run`);
    return `A command of ${maxBytes} bytes arrives whole.`;
  },
};

export const parseErrors: HarmlessCheck = {
  proves: "A command that does not parse is told from one that ran.",
  async run({ game, expect }) {
    const reply = await game.run(`give ${NOBODY} paper[classeur_nothing=1]`);
    expect(!reply.includes("No player was found"), "an unknown item component to be refused");
    if (isParseError(reply)) return undefined;
    expect(game.dialect.isPaper, "a parse error, ending in <--[HERE]");
    return "This server rewords its parse errors, which the bridge allows for on Paper.";
  },
};

export const conditions: HarmlessCheck = {
  proves: "The game says whether a condition holds.",
  async run({ game, expect }) {
    expect(await game.passes(`unless entity ${ABSENT}`), "a true condition to pass");
    expect(!(await game.passes(`if entity ${ABSENT}`)), "a false condition to fail");
    const slowSelector = await game.reach(ABSENT);
    expect(await game.passes(`unless entity ${slowSelector}`), "a selector by UUID to parse");
    const reply = await game.run(`execute as ${ABSENT} ${CAN_RECEIVE}`);
    expect(reply.trim() === "", "an empty reply, as no such player is online");
  },
};

export const executeRun: HarmlessCheck = {
  proves: "`execute … run` reaches the game's own commands, and only when its conditions hold.",
  needs: ["objectives"],
  async run({ game, expect }) {
    const listing = "scoreboard objectives list";
    const ran = await game.run(game.execute(`unless entity ${ABSENT}`, listing));
    expect(readObjectives(ran) !== undefined, "the list of objectives");
    const notRun = await game.run(game.as(ABSENT, listing));
    expect(notRun.trim() === "", "an empty reply, as no such player is online");
    // Plugins often replace `clear`, and then answer in their own words.
    const own = await game.run(game.execute("in minecraft:overworld", `clear ${NOBODY} paper 0`));
    expect(own.includes("No player was found"), "the game's own `clear` to answer");
  },
};

export const entityData: HarmlessCheck = {
  proves: "The game says when a player whose data is asked for has left.",
  async run({ game, expect }) {
    const found = await game.ask(`data get entity ${ABSENT} Dimension`, readEntityData);
    expect(found === null, "no entity to be found");
  },
};

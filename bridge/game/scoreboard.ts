import type { Game } from "./game";
import { readObjectives, readScore, readScores, readUuids } from "./replies";

export const TRIGGERS = {
  link: "classeur",
  open: "classeur.open",
  deposit: "classeur.deposit",
  show: "classeur.show",
} as const;

/**
 * A trigger that only the data pack sets, when a player uses a pack item: to 1 for the main hand,
 * and to 2 for the other.
 */
export const USED = "classeur.use";

export const STATE = "classeur.state";
export const GUARDS = "classeur.guards";
/** KILLS is a player's total of kills. KILLS_SEEN is that total when the bridge last read it. */
export const KILLS = "classeur.kills";
export const KILLS_SEEN = "classeur.seen";
export const KILLED = "classeur.killed.";

/** An objective's name cannot contain `:`, so it becomes `+`, which no mob's id contains. */
export const objectiveOfMob = (mob: string): string => KILLED + mob.replace(":", "+");
export const mobOfObjective = (name: string): string => name.slice(KILLED.length).replace("+", ":");

export const listObjectives = (game: Game): Promise<Set<string>> =>
  game.ask("scoreboard objectives list", readObjectives);

/** False if the game does not know the criterion. */
export const addObjective = (game: Game, name: string, criterion: string): Promise<boolean> =>
  game.ask(`scoreboard objectives add ${name} ${criterion}`, (reply) => {
    if (/Created new objective|already exists/.test(reply)) return true;
    // On Paper, a setting or a plugin can reword or silence the refusal.
    return reply.includes("Unknown criteri") || game.dialect.isPaper ? false : undefined;
  });

export const removeObjective = (game: Game, name: string): Promise<boolean> =>
  game.ask(
    `scoreboard objectives remove ${name}`,
    (reply) => /Removed objective|Unknown scoreboard objective/.test(reply) || undefined,
  );

export const getScore = (game: Game, holder: string, objective: string): Promise<number | null> =>
  game.ask(`scoreboard players get ${holder} ${objective}`, (reply) => readScore(reply, holder));

export const setScore = (game: Game, holder: string, objective: string, value: number) =>
  game.ask(
    `scoreboard players set ${holder} ${objective} ${value}`,
    // From 26.3, the reply leaves out the holders whose new score is zero.
    (reply) =>
      reply.includes(`for ${holder} to ${value}`) ||
      (value === 0 && reply.includes("for 0 entities to 0")) ||
      undefined,
  );

/** Null if the player has left. */
export const scoresOf = (game: Game, uuid: string): Promise<Map<string, number> | null> =>
  game.ask(game.as(uuid, "scoreboard players list @s"), readScores);

/**
 * The UUIDs of the players who match. It takes one command however many are online, and that
 * command is not echoed to operators.
 */
export const findPlayers = async (game: Game, selector: string, condition: string) =>
  readUuids(await game.run(game.as(selector, "data get entity @s UUID", condition)));

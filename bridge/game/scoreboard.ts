import type { Game } from "./game";
import { readObjectives, readScore, readScores, readUuids } from "./replies";

/**
 * A trigger that only the data pack sets, when a player uses a pack item: to 1 for the main hand,
 * and to 2 for the other.
 */
export const USED = "classeur.use";

export const TRIGGERS = {
  link: "classeur",
  open: "classeur.open",
  deposit: "classeur.deposit",
  show: "classeur.show",
  sell: "classeur.sell",
  use: USED,
} as const;

export const STATE = "classeur.state";
export const GUARDS = "classeur.guards";
/** KILLS is a player's total of kills. KILLS_SEEN is that total when the bridge last read it. */
export const KILLS = "classeur.kills";
export const KILLS_SEEN = "classeur.seen";

const MOB_ID = /^([a-z0-9_-]+:)?[a-z0-9_.-]{1,100}$/;

/**
 * The objectives that each mob can have. `killed` is the game's statistic of direct kills, and the
 * data pack keeps the others. `spawner` counts those of the direct kills where the mob came from a
 * spawner, and `indirect_spawner` does the same for the indirect ones.
 */
const COUNTERS = ["killed", "spawner", "indirect", "indirect_spawner"] as const;
export type Counter = (typeof COUNTERS)[number];

/** An objective's name cannot contain `:`, so it becomes `+`, which no mob's id contains. */
export const objectiveOfMob = (mob: string, counter: Counter = "killed"): string =>
  `classeur.${counter}.${mob.replace(":", "+")}`;

/** Undefined if the objective does not count kills of a mob. */
export function mobOfObjective(name: string): string | undefined {
  const prefix = COUNTERS.map((counter) => objectiveOfMob("", counter)).find((one) =>
    name.startsWith(one),
  );
  return prefix && name.slice(prefix.length).replace("+", ":");
}

export const listObjectives = (game: Game): Promise<Set<string>> =>
  game.ask("scoreboard objectives list", readObjectives);

/** False if the game does not know the criterion. */
export const addObjective = (game: Game, name: string, criterion: string): Promise<boolean> =>
  game.ask(`scoreboard objectives add ${name} ${criterion}`, (reply) => {
    if (/Created new objective|already exists/.test(reply)) return true;
    // On Paper, a setting or a plugin can reword or silence the refusal.
    return reply.includes("Unknown criteri") || game.dialect.isPaper ? false : undefined;
  });

/**
 * Adds the statistic of each mob that is not in `present`, the objectives that exist. Returns the
 * mobs that the game knows.
 */
export async function addMobs(game: Game, mobs: readonly string[], present: Set<string>) {
  const known: string[] = [];
  for (const mob of mobs.filter((one) => MOB_ID.test(one))) {
    const name = objectiveOfMob(mob);
    const id = mob.includes(":") ? mob.replace(":", ".") : `minecraft.${mob}`;
    if (present.has(name) || (await addObjective(game, name, `minecraft.killed:${id}`)))
      known.push(mob);
  }
  return known;
}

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

/** `player` is a UUID, or a selector from `Game.reach`. Null if the player has left. */
export const scoresOf = (game: Game, player: string): Promise<Map<string, number> | null> =>
  game.ask(game.as(player, "scoreboard players list @s"), readScores);

/** The same for a name, whose player need not be online. The name must be one that the game can parse. */
export const scoresOfName = (game: Game, name: string): Promise<Map<string, number>> =>
  game.ask(`scoreboard players list ${name}`, (reply) => readScores(reply) ?? undefined);

/**
 * The UUIDs of the players who match. It takes one command however many are online, and that
 * command is not echoed to operators.
 */
export const findPlayers = async (game: Game, selector: string, condition: string) =>
  readUuids(await game.run(game.as(selector, "data get entity @s UUID", condition)));

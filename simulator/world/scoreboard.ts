import { CommandFailure } from "../syntax/reader";

export type Score = { value: number; enabled: boolean; shownAs?: string; valueShownAs?: string };
export type Objective = {
  name: string;
  criterion: string;
  displayName: string;
  /** By holder's name, so a player who is renamed leaves their scores behind. */
  scores: Map<string, Score>;
};
export type Team = {
  name: string;
  displayName: string;
  color: string;
  friendlyFire: boolean;
  hidesInvisibles?: boolean;
  members: Set<string>;
};
export type Scoreboard = Map<string, Objective>;

export function objectiveOf(scoreboard: Scoreboard, name: string): Objective {
  const objective = scoreboard.get(name);
  if (!objective) throw new CommandFailure(`Unknown scoreboard objective '${name}'`);
  return objective;
}

/** Creates the score at 0 if it is not set. */
export function scoreOf({ scores }: Objective, holder: string): Score {
  const score = scores.get(holder) ?? { value: 0, enabled: false };
  scores.set(holder, score);
  return score;
}

export const holdersOf = (scoreboard: Scoreboard): string[] => [
  ...new Set([...scoreboard.values()].flatMap(({ scores }) => [...scores.keys()])),
];

export function countStatistic(
  scoreboard: Scoreboard,
  criterion: string,
  holder: string,
  count = 1,
): void {
  for (const objective of scoreboard.values()) {
    if (objective.criterion === criterion) scoreOf(objective, holder).value += count;
  }
}

export const TEAM_COLOURS = `black dark_blue dark_green dark_aqua dark_red dark_purple gold gray
  dark_gray blue green aqua red light_purple yellow white`.split(/\s+/);

/** What clients show of an objective, highest score first. */
export function viewOf({ displayName, scores }: Objective) {
  const lines = [...scores]
    .filter(([holder]) => !holder.startsWith("#"))
    .sort(([, a], [, b]) => b.value - a.value)
    .map(([holder, score]) => ({
      name: score.shownAs ?? holder,
      value: score.valueShownAs ?? score.value,
    }));
  return { title: displayName, lines };
}

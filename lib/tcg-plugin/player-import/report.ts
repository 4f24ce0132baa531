import type { RowProblem } from "./rows";

/** Where imported copies are. In `vault`, the plugin's items are void. */
export const DESTINATIONS = ["vault", "game"] as const;
export type Destination = (typeof DESTINATIONS)[number];

export const NO_TOTALS = {
  players: 0,
  newPlayers: 0,
  discoveries: 0,
  copies: 0,
  holos: 0,
  dust: 0,
  rewardsMarked: 0,
  rewardsDue: 0,
  /** Copies that an earlier import brought. */
  alreadyImported: 0,
  /** Counts and dust that are below an earlier import's. Nothing is taken back. */
  lower: 0,
};

export type Totals = typeof NO_TOTALS;

const ONLY_IF_ANY: (keyof Totals)[] = ["rewardsDue", "alreadyImported", "lower"];

export const shownTotals = (totals: Totals) =>
  (Object.keys(NO_TOTALS) as (keyof Totals)[]).filter(
    (name) => totals[name] > 0 || !ONLY_IF_ANY.includes(name),
  );

export function addTotals(totals: Totals, more: Totals): void {
  for (const name of Object.keys(totals) as (keyof Totals)[]) totals[name] += more[name];
}

/** A problem's first row, and how many rows have it. */
export type ProblemLine = RowProblem & { rows: number };

/** What fills the placeholders of a problem's message. */
export const wordsOfProblem = ({ column, value, hint }: RowProblem) => ({
  field: column,
  value,
  hint: hint || "none",
});

export interface ProblemList {
  rows: number;
  lines: ProblemLine[];
  /** Lines beyond those listed. */
  more: number;
}

export interface ImportReport {
  /** With errors, this is of the sound rows, and nothing is written. */
  totals: Totals;
  errors: ProblemList;
  /** Rows that name a card or a collection that the config lacks. */
  unknown: ProblemList;
  /** Names that no player can have. They stop nothing. */
  skippedNames: ProblemList;
  /** How many of the errors are numbers with decimals, which rounding would mend. */
  fractions: number;
  rounded: number;
  unknownMilestones: string[];
}

const LINES_LISTED = 30;

export function listProblems(problems: readonly RowProblem[]): ProblemList {
  const lines = new Map<string, ProblemLine>();
  for (const problem of problems) {
    const key = `${problem.code} ${problem.column} ${problem.value}`;
    const line = lines.get(key) ?? { ...problem, rows: 0 };
    line.rows++;
    lines.set(key, line);
  }
  const listed = [...lines.values()].slice(0, LINES_LISTED);
  return { rows: problems.length, lines: listed, more: lines.size - listed.length };
}

import type { RowProblem } from "./rows";

/**
 * Where imported copies go: into the vault, or left as items in the game. With `vault`, the
 * plugin's old items cannot be deposited.
 */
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
  /**
   * How many card counts and dust totals are lower than in an earlier import. Nothing is taken
   * back.
   */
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

/** The first row that has a given problem, with the number of rows that have it. */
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
  /** How many more lines there are beyond those in `lines`. */
  more: number;
}

export interface ImportReport {
  /**
   * A cut-over's dry run counts only the valid values. A refused file import has all totals at 0.
   */
  totals: Totals;
  errors: ProblemList;
  /** Rows that name a card or a collection that the config lacks. */
  unknown: ProblemList;
  /** Names that are not valid player names. They do not block the import. */
  skippedNames: ProblemList;
  /** How many of the errors are numbers with decimals, which rounding would fix. */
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

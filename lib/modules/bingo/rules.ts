import { distinct, sum } from "@/module-kit/shared";
import type { Random } from "@/module-kit/site";
import type { Entry } from "./record";
import { wasRunning, type RoundTimes } from "./timeline";

export const DEATH_COST = 5;

export const squarePoints = (teams: number, place: number): number => teams - place + 1;

export const completionBonus = (teams: number, place: number, size: number): number =>
  Math.floor((squarePoints(teams, place) * size * size) / 2);

/** A team taking a square, or completing the grid. */
export interface Arrival {
  team: number;
  atMs: number;
  entry: Entry;
  place: number;
  points: number;
}

/** Ranks rows by lowest value. Tied rows share a place, and the next place is skipped: 1, 1, 3. */
function ranked<T extends { team: number }>(rows: readonly T[], valueOf: (row: T) => number) {
  return rows
    .map((row) => ({
      ...row,
      place: 1 + rows.filter((other) => valueOf(other) < valueOf(row)).length,
    }))
    .sort((a, b) => a.place - b.place || a.team - b.team);
}

type Taken = Omit<Arrival, "place" | "points">;

/**
 * Which teams have taken each square, and when. A team's earliest find counts, however late it was
 * reported. A correction overrules every find that happened before it, even one reported
 * afterwards.
 */
function takenSquares(round: RoundTimes, entries: readonly Entry[], squares: number) {
  const taken = Array.from({ length: squares }, () => new Map<number, Taken>());
  const correctedMs = new Map<string, number>();
  for (const entry of entries) {
    const { kind, team, square, detail } = entry;
    const [takers, atMs, key] = [taken[square ?? -1], entry.at.getTime(), `${square} ${team}`];
    if (!takers || team === null || !round.teams.includes(team)) continue;
    if (kind === "awarded") takers.set(team, { team, atMs: detail.countsAtMs ?? atMs, entry });
    if (kind === "revoked") takers.delete(team);
    if (kind !== "found") correctedMs.set(key, atMs);
    else if (
      wasRunning(round, atMs) &&
      atMs > (correctedMs.get(key) ?? -Infinity) &&
      atMs < (takers.get(team)?.atMs ?? Infinity)
    )
      takers.set(team, { team, atMs, entry });
  }
  return taken;
}

/** The deaths that cost points. A pardon cancels the team's last death recorded before it. */
function countedDeaths(round: RoundTimes, entries: readonly Entry[]): Entry[] {
  const deaths: Entry[] = [];
  for (const entry of entries) {
    if (entry.kind === "died" && wasRunning(round, entry.at.getTime())) deaths.push(entry);
    if (entry.kind !== "pardoned") continue;
    const last = deaths.findLastIndex(({ team }) => team === entry.team);
    if (last >= 0) deaths.splice(last, 1);
  }
  return deaths;
}

export function scoreRound(size: number, round: RoundTimes, record: readonly Entry[]) {
  const entries = record.filter((entry) => entry.round === round.number);
  const taken = takenSquares(round, entries, size * size);
  const count = round.teams.length;
  const inOrder = (rows: Taken[], pointsOf: (place: number) => number): Arrival[] =>
    ranked(rows, ({ atMs }) => atMs).map((row) => ({ ...row, points: pointsOf(row.place) }));
  const lastSquares = round.teams.flatMap((team) => {
    const own = taken.flatMap((takers) => takers.get(team) ?? []);
    return own.length === taken.length ? own.sort((a, b) => a.atMs - b.atMs).slice(-1) : [];
  });
  return {
    ...round,
    squares: taken.map((takers) =>
      inOrder([...takers.values()], (place) => squarePoints(count, place)),
    ),
    finishes: inOrder(lastSquares, (place) => completionBonus(count, place, size)),
    deaths: countedDeaths(round, entries),
  };
}

export type ScoredRound = ReturnType<typeof scoreRound>;

/** Best first, over all the rounds given. */
export function standingsOf(rounds: readonly ScoredRound[]) {
  const rows = distinct(rounds.flatMap(({ teams }) => teams)).map((team) => {
    const own = <T extends { team: number | null }>(all: T[]) => all.filter((x) => x.team === team);
    const squares = own(rounds.flatMap((round) => round.squares.flat()));
    const found = sum(squares.map(({ points }) => points));
    const bonus = sum(own(rounds.flatMap(({ finishes }) => finishes)).map(({ points }) => points));
    const deaths = own(rounds.flatMap((round) => round.deaths)).length;
    const points = found + bonus - deaths * DEATH_COST;
    return { team, squares: squares.length, found, bonus, deaths, points };
  });
  return ranked(rows, ({ points }) => -points);
}

export type Standing = ReturnType<typeof standingsOf>[number];

/** The teams that have earned this place. A team that took no square earns none, whatever its rank. */
export const teamsPlaced = (standings: readonly Standing[], place: number): number[] =>
  standings.filter((one) => one.place === place && one.squares > 0).map(({ team }) => team);

/**
 * Draws one grid for each round. No grid has the same square twice, and no square returns in a
 * later round until the pool runs out.
 */
export function drawGrids<T>(random: Random, pool: readonly T[], size: number, rounds: number) {
  let left: T[] = [];
  return Array.from({ length: rounds }, () => {
    const grid: T[] = [];
    while (grid.length < size * size) {
      if (left.length === 0) left = pool.filter((one) => !grid.includes(one));
      if (left.length === 0) throw new Error("The pool is smaller than the grid.");
      grid.push(...left.splice(random(left.length), 1));
    }
    return grid;
  });
}

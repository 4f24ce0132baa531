// The arithmetic of the factions' rankings. It counts in tenths of a point, which is what pages
// show, so that the figures on a page add up exactly.
import { sum } from "@/module-kit/shared";
import { FACTIONS, type Faction } from "../world/factions";
import type { Criterion } from "./boards";

const TENTHS = 10;
const FULL_MARKS = 100 * TENTHS;

export type Figures = Record<Faction, Record<Criterion, number>>;

export interface Weight {
  criterion: Criterion;
  /** The points that the leader gets. They add up to 100. */
  weight: number;
}

/** Scales the weights of these criteria to 100. Those that weigh nothing are left out. */
export function scaleWeights(
  weights: Record<Criterion, number>,
  criteria: readonly Criterion[],
): Weight[] {
  const counted = criteria.filter((criterion) => weights[criterion] > 0);
  const total = sum(counted.map((criterion) => weights[criterion]));
  const exact = (criterion: Criterion) => (FULL_MARKS * weights[criterion]) / total;
  // The tenths that rounding down leaves over go to those that it cost the most.
  const leftOver = FULL_MARKS - sum(counted.map((criterion) => Math.floor(exact(criterion))));
  const roundedUp = counted.toSorted((a, b) => (exact(b) % 1) - (exact(a) % 1)).slice(0, leftOver);
  return counted.map((criterion) => ({
    criterion,
    weight: (Math.floor(exact(criterion)) + Number(roundedUp.includes(criterion))) / TENTHS,
  }));
}

/** The best comes first. Equal scores share a place, and a score of 0 has none. */
export function withPlaces<Row extends { score: number }>(rows: readonly Row[]) {
  return rows
    .toSorted((a, b) => b.score - a.score)
    .map((row) => ({
      ...row,
      place: row.score > 0 ? 1 + rows.filter(({ score }) => score > row.score).length : null,
    }));
}

export interface Part extends Weight {
  figure: number;
  points: number;
}

/** Each criterion gives its whole weight to its leader, and the others get their share of it. */
export function overallRanking(figures: Figures, weights: readonly Weight[]) {
  return withPlaces(
    FACTIONS.map((faction) => {
      const parts = weights.map(({ criterion, weight }): Part => {
        const figure = figures[faction][criterion];
        const best = Math.max(...FACTIONS.map((one) => figures[one][criterion]));
        const tenths = best > 0 ? Math.round((weight * TENTHS * figure) / best) : 0;
        return { criterion, weight, figure, points: tenths / TENTHS };
      });
      const score = Math.round(sum(parts.map(({ points }) => points * TENTHS))) / TENTHS;
      return { faction, score, parts };
    }),
  );
}

export const rankingBy = (figures: Figures, criterion: Criterion) =>
  withPlaces(FACTIONS.map((faction) => ({ faction, score: figures[faction][criterion] })));

// What blocks are worth. The editor loads this file.
import { cutOf, type Cut } from "../blocks/cuts";
import { hasTag } from "../blocks/families";
import { readRules, ruleFinder, type ValueRule } from "./value-rules";

export type Values = Record<`${Cut}_share`, number> & {
  values: Record<string, number>;
  unlisted_value: number;
};

/** How many of each block an island holds, by the block's name. */
export type Counts = Record<string, number>;

/**
 * Values and shares have two decimals, so every sum is a whole number of ten-thousandths of a point.
 * Adding those is exact, whereas a thousand times 0.1 falls just short of 100.
 */
export const UNITS_PER_POINT = 10_000;
const unitsOf = (points: number) => Math.round(points * UNITS_PER_POINT);

export interface Worth {
  units: number;
  /** The rule that decided, if one did. */
  rule?: ValueRule | undefined;
  /** Set if the block is worth its share of this other one. */
  cutFrom?: string;
}

type Valuer = (block: string) => Worth;

function createValuer(settings: Values): Valuer {
  const ruleOf = ruleFinder(readRules(settings.values));
  function whole(block: string): Worth {
    if (hasTag(block, "air")) return { units: 0 };
    const rule = ruleOf(block);
    return { units: unitsOf(rule?.value ?? settings.unlisted_value), rule };
  }
  return (block) => {
    const [own, cutting] = [whole(block), cutOf(block)];
    if (!cutting) return own;
    const units = Math.round(whole(cutting.baseBlock).units * settings[`${cutting.cut}_share`]);
    // A rule may lower a cut block's value. If it could raise it, cutting would earn points.
    return own.rule && own.units <= units ? own : { units, cutFrom: cutting.baseBlock };
  };
}

/** Names come from outside, so there must be a limit. */
const MAX_REMEMBERED = 20_000;
const valuers = new WeakMap<Values, { valuer: Valuer; known: Map<string, Worth> }>();

export function worthOf(block: string, settings: Values): Worth {
  let found = valuers.get(settings);
  if (!found) valuers.set(settings, (found = { valuer: createValuer(settings), known: new Map() }));
  const worth = found.known.get(block) ?? found.valuer(block);
  if (found.known.size < MAX_REMEMBERED) found.known.set(block, worth);
  return worth;
}

export const valueOf = (block: string, settings: Values): number =>
  worthOf(block, settings).units / UNITS_PER_POINT;

export function pointsOf(counts: Counts, settings: Values): number {
  let units = 0;
  for (const [block, count] of Object.entries(counts))
    units += count * worthOf(block, settings).units;
  return units / UNITS_PER_POINT;
}

/** The difference between two numbers of points, without the noise of binary fractions. */
export const pointsBetween = (from: number, to: number): number =>
  (unitsOf(to) - unitsOf(from)) / UNITS_PER_POINT;

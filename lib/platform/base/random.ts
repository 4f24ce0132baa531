import { createHash, randomInt } from "node:crypto";

/** Gives a uniform whole number from 0 to `bound` - 1. */
export type Random = (bound: number) => number;

export const secureRandom: Random = (bound) => randomInt(bound);

/** A repeatable source, for tests and the demo. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  return (bound) => {
    const digest = createHash("sha256").update(`${seed}:${draws++}`).digest();
    return Number(digest.readBigUInt64BE() % BigInt(bound));
  };
}

export function pickOne<T>(random: Random, items: readonly T[]): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new Error("Cannot pick from an empty list.");
  return item;
}

/** True `percent` times in a hundred, to 0.01 %. */
export const rollPercent = (random: Random, percent: number): boolean =>
  random(10_000) < Math.round(percent * 100);

import type { SkyblockSettings } from "../file";

/** The levels that have a milestone, from the lowest. */
export const ladderOf = ({ milestones }: Pick<SkyblockSettings, "milestones">): number[] =>
  Object.keys(milestones)
    .map(Number)
    .sort((a, b) => a - b);

/** Where a milestone stood when it was claimed. */
export interface Rung {
  level: number;
  below: number | null;
  above: number | null;
}

export function rungOf(ladder: readonly number[], level: number): Rung {
  const at = ladder.indexOf(level);
  return { level, below: ladder[at - 1] ?? null, above: ladder[at + 1] ?? null };
}

/**
 * Gives each of today's milestones the claim that used it up, if any. A milestone is known by its
 * level. If a claim's level has left the ladder and a new one has come between its former
 * neighbours, the milestone was moved there, and must not be paid again.
 */
export function matchClaims<Claim extends Rung>(
  ladder: readonly number[],
  claims: readonly Claim[],
): Map<number, Claim> {
  const inPlace = claims.filter(({ level }) => ladder.includes(level));
  const matched = new Map(inPlace.map((claim) => [claim.level, claim]));
  const displaced = claims.filter(({ level }) => !matched.has(level));
  for (const claim of displaced.sort((a, b) => a.level - b.level)) {
    const distance = (level: number) => Math.abs(level - claim.level);
    const [nearest] = ladder
      .filter((level) => level > (claim.below ?? 0) && level < (claim.above ?? Infinity))
      .filter((level) => !matched.has(level))
      .sort((a, b) => distance(a) - distance(b));
    if (nearest !== undefined) matched.set(nearest, claim);
  }
  return matched;
}

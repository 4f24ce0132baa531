import type { Span, Spot } from "./span";

/** What one block to place or to remove costs. No detour is long enough to cost as much. */
export const REPAIR = 100_000;

export const LEVEL_STRIDE = 2;

/** Among routes that need the same repairs, the shortest and flattest is the cheapest. */
export const strideCost = (from: Spot, to: Spot): number =>
  LEVEL_STRIDE + Number(from.up !== to.up);

export interface Move {
  to: Spot;
  cost: number;
}

interface Trail {
  spot: Spot;
  before?: Trail;
}

function spotsOf(last: Trail): Spot[] {
  const spots: Spot[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) spots.push(trail.spot);
  return spots.reverse();
}

/**
 * A breadth-first search that goes on past faults, at a price. It first covers all that is sound,
 * then all that one repair would open, and so on. So the first fault on its route is one that is
 * worth mending, and never the end of some balcony that happens to reach further.
 */
export async function cheapestRoute(
  { keyOf, breathe }: Span,
  starts: Move[],
  movesFrom: (spot: Spot) => Move[],
  isGoal: (spot: Spot) => boolean,
): Promise<Spot[]> {
  const waiting = new Map<number, Trail[]>();
  const best = new Map<number, number>();

  function offer(spot: Spot, cost: number, before?: Trail) {
    if (cost >= (best.get(keyOf(spot)) ?? Infinity)) return;
    best.set(keyOf(spot), cost);
    if (!waiting.get(cost)?.push({ spot, before })) waiting.set(cost, [{ spot, before }]);
  }

  for (const { to, cost } of starts) offer(to, cost);
  while (waiting.size > 0) {
    const spent = Math.min(...waiting.keys());
    const trails = waiting.get(spent) ?? [];
    waiting.delete(spent);
    for (const trail of trails) {
      if (best.get(keyOf(trail.spot)) !== spent) continue;
      if (isGoal(trail.spot)) return spotsOf(trail);
      for (const { to, cost } of movesFrom(trail.spot)) offer(to, spent + cost, trail);
      await breathe();
    }
  }
  return [];
}

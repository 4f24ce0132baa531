import { cheapestRoute, LEVEL_STRIDE, REPAIR, strideCost, type Move } from "./cheapest-route";
import { besides, raised, stepsFrom, type Span, type Spot } from "./span";

export interface Fault {
  result: "hole" | "step" | "narrow";
  at: Spot;
}

/** A step that is too high explains a break better than a missing block does, so it costs less. */
const CLIMB = 0.9 * REPAIR;
/** A fence across the deck is to be removed, rather than built over. */
const REMOVAL = 0.95 * REPAIR;

/** What leaves a player no room to stand on this spot, from the lowest up. */
function obstaclesOver(span: Span, floor: Spot): Spot[] {
  const isCovered = span.shapeAt(raised(floor, 1)) === "low";
  return (isCovered ? [2, 3] : [1, 2])
    .map((height) => raised(floor, height))
    .filter((spot) => span.shapeAt(spot) !== "clear");
}

/**
 * Walks from one anchor to the other, and gives the first fault on the way. A passage that is
 * blocked counts as a step, at the block that is in the way. `isWide` says where the deck has its
 * width. An anchor's own row needs none, and the anchor bears a player whatever became of it.
 */
export async function walk(span: Span, isWide: (spot: Spot) => boolean = () => true) {
  const { end, half, reach, holds, hasCube } = span;
  const isInAnchorRow = ({ along }: Spot) => along === 0 || along === end;
  const isAnchor = (spot: Spot) => isInAnchorRow(spot) && spot.across === 0 && spot.up === 0;
  const canStand = (spot: Spot) =>
    isAnchor(spot) || (hasCube(spot) && obstaclesOver(span, spot).length === 0);

  function repairsAt(spot: Spot): (Fault & { cost: number })[] {
    if (isAnchor(spot)) return [];
    const repairs: (Fault & { cost: number })[] = [];
    if (!hasCube(spot)) repairs.push({ result: "hole", at: spot, cost: REPAIR });
    for (const at of obstaclesOver(span, spot)) repairs.push({ result: "step", at, cost: REMOVAL });
    if (hasCube(spot) && !isInAnchorRow(spot) && !isWide(spot))
      repairs.push({ result: "narrow", at: spot, cost: REPAIR });
    return repairs;
  }

  const costAt = (spot: Spot) => repairsAt(spot).reduce((sum, one) => sum + one.cost, 0);

  const heights = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const climbsFrom = (from: Spot) =>
    besides(from)
      .filter(holds)
      .flatMap((next) => heights.map((up) => ({ ...next, up })))
      .filter((to) => Math.abs(to.up - from.up) > 1 && canStand(to));

  // Every route crosses every row, so none avoids the cost of a row's best spot. Taking that off
  // changes no route's rank, and keeps the search from trying all the ways through an empty void.
  const tolls: number[] = [];
  for (let along = 0; along <= end; along++) {
    let least = Infinity;
    for (let across = -half; across <= half; across++)
      for (const up of heights)
        if (least > 0) least = Math.min(least, costAt({ along, across, up }));
    tolls.push(least + LEVEL_STRIDE);
    await span.breathe();
  }
  const tollOf = (from: Spot, to: Spot) =>
    (to.along - from.along) * (tolls[Math.max(from.along, to.along)] ?? 0);

  const movesFrom = (from: Spot): Move[] =>
    [...stepsFrom(from).filter(holds), ...(canStand(from) ? climbsFrom(from) : [])].map((to) => {
      const climb = Math.max(0, Math.abs(to.up - from.up) - 1) * CLIMB;
      return { to, cost: costAt(to) + climb + strideCost(from, to) - tollOf(from, to) };
    });

  const start = { to: { along: 0, across: 0, up: 0 }, cost: 0 };
  const isFarAnchor = (spot: Spot) => spot.along === end && isAnchor(spot);
  const route = await cheapestRoute(span, [start], movesFrom, isFarAnchor);
  const faults = route.flatMap((spot, index): Fault[] => {
    const before = route[index - 1] ?? spot;
    if (Math.abs(spot.up - before.up) <= 1) return repairsAt(spot);
    return [{ result: "step", at: spot.up > before.up ? spot : before }];
  });
  return { route, fault: faults[0] };
}

// A deck has its width if a square of that side can slide along it from end to end. That is the
// same in a bend, on a slope, off centre, and for an even width, which has no middle.
import { cheapestRoute, REPAIR, strideCost } from "./cheapest-route";
import { besides, raised, stepsFrom, type Span, type Spot } from "./span";
import type { Fault } from "./walk";

const LEVEL_FIRST = [0, 1, -1];

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The squares of one side. Each is named by its middle block, and lies between the anchors' rows. */
function squaresOf(span: Span, side: number) {
  const [behind, ahead] = [Math.floor((side - 1) / 2), Math.floor(side / 2)];
  const [first, last] = [1 + behind, span.end - 1 - ahead];
  const [left, right] = [behind - span.half, span.half - ahead];

  /** A line of the deck through `origin`. Each block is within one step of the one before it. */
  function lineThrough(origin: Spot, axis: "along" | "across"): Spot[] {
    const line = [origin];
    for (const [way, count] of [[-1, behind] as const, [1, ahead] as const])
      for (let gone = 0, spot = origin; gone < count; gone++) {
        const next = { ...spot, [axis]: spot[axis] + way };
        spot = LEVEL_FIRST.map((by) => raised(next, by)).find(span.hasCube) ?? next;
        line.push(spot);
      }
    return line;
  }

  const blocksOf = (middle: Spot) =>
    lineThrough(middle, "along").flatMap((spot) => lineThrough(spot, "across"));
  const fits = ({ along, across, up }: Spot) =>
    along >= first &&
    along <= last &&
    across >= left &&
    across <= right &&
    Math.abs(up) <= span.reach;
  return {
    blocksOf,
    lacking: (middle: Spot) => blocksOf(middle).filter((spot) => !span.hasCube(spot)),
    starts: range(left, right).flatMap((across) =>
      range(-span.reach, span.reach).map((up) => ({ along: first, across, up })),
    ),
    slidesFrom: (middle: Spot) => stepsFrom(middle).filter(fits),
    isLast: ({ along }: Spot) => along === last,
  };
}

/** The deck that has this width from end to end, if there is one. What stands on it is ignored. */
export async function deckOfWidth(span: Span, side: number) {
  const { starts, slidesFrom, blocksOf, isLast } = squaresOf(span, side);
  const [tried, blocks] = [new Set<number>(), new Map<number, Spot>()];
  let length: number | undefined;
  for (let middles = starts, slides = 0; middles.length > 0; slides++) {
    const next: Spot[] = [];
    for (const middle of middles) {
      if (!span.hasCube(middle) || tried.has(span.keyOf(middle))) continue;
      tried.add(span.keyOf(middle));
      await span.breathe();
      const square = blocksOf(middle);
      if (!square.every(span.hasCube)) continue;
      for (const spot of square) blocks.set(span.keyOf(spot), spot);
      if (isLast(middle)) length ??= slides + side;
      next.push(...slidesFrom(middle));
    }
    middles = next;
  }
  if (length === undefined) return undefined;
  return {
    length,
    /** A thick deck counts as much as a thin one. */
    area: new Set([...blocks.values()].map((spot) => span.keyOf({ ...spot, up: 0 }))).size,
    bears: (spot: Spot) => LEVEL_FIRST.some((by) => blocks.has(span.keyOf(raised(spot, by)))),
  };
}

const distance = (a: Spot, b: Spot) => Math.abs(a.along - b.along) + Math.abs(a.across - b.across);

/** The first block that a deck lacks to have this width. With deck all around, that is a hole. */
export async function firstGap(span: Span, side: number): Promise<Fault | undefined> {
  const { starts, slidesFrom, lacking, isLast } = squaresOf(span, side);
  const costs = new Map<number, number>();
  function costAt(middle: Spot): number {
    const cost = costs.get(span.keyOf(middle)) ?? lacking(middle).length * REPAIR;
    costs.set(span.keyOf(middle), cost);
    return cost;
  }
  const route = await cheapestRoute(
    span,
    starts.map((to) => ({ to, cost: costAt(to) + Math.abs(to.across) + Math.abs(to.up) })),
    (from) => slidesFrom(from).map((to) => ({ to, cost: costAt(to) + strideCost(from, to) })),
    isLast,
  );
  const gaps = route.flatMap((middle) => lacking(middle).map((at) => ({ at, middle })));
  const [first] = gaps;
  if (!first) return undefined;
  // Several squares lack this block. On a slope, the nearest knows best how high it belongs.
  const { at } = gaps
    .filter((gap) => distance(gap.at, first.at) === 0)
    .reduce((a, b) => (distance(b.at, b.middle) < distance(a.at, a.middle) ? b : a));
  const isDeck = (spot: Spot) => LEVEL_FIRST.some((by) => span.hasCube(raised(spot, by)));
  return { result: besides(at).every(isDeck) ? "hole" : "narrow", at };
}

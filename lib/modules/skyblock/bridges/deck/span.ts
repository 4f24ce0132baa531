import { setImmediate } from "node:timers/promises";
import { blockFacts } from "../../blocks/facts";
import type { SkyRules } from "../../protocol";
import type { Position } from "../../world/grid";

export type DeckRules = Pick<SkyRules, "corridorWidth" | "deckWidth" | "deckReach">;

interface Block {
  name: string;
  properties?: Readonly<Record<string, string>>;
}

export type BlockAt = (x: number, y: number, z: number) => Block;

/** A place as seen from the first anchor: blocks towards the other one, sideways, and upwards. */
export interface Spot {
  along: number;
  across: number;
  up: number;
}

/** A player steps onto a `low` block, such as stairs or a flower pot, but not onto a `fence`. */
type Shape = "clear" | "low" | "fence" | "cube";

/** A player bumps into these, but they are decoration, which must never fail a deck. */
const LIGHTING = /(?:lantern|chain|candle|_rod)$/;

function shapeOf({ name, properties }: Block): Shape {
  const { isFullCube, isPassable, cut } = blockFacts(name);
  if (isFullCube || (cut === "slab" && properties?.type === "double")) return "cube";
  if (isPassable || LIGHTING.test(name)) return "clear";
  return cut === "fence" || cut === "wall" ? "fence" : "low";
}

/** How long a search may go on before the rest of the process has a turn. */
const SLICE_MS = 5;

/** The part of a corridor between two anchors, in which a deck is looked for. */
export function spanBetween(blockAt: BlockAt, [from, to]: [Position, Position], rules: DeckRules) {
  const [east, south] = [Math.sign(to.x - from.x), Math.sign(to.z - from.z)];
  const half = (rules.corridorWidth - 1) / 2;
  const end = Math.abs(to.x - from.x) + Math.abs(to.z - from.z);
  const inWorld = ({ along, across, up }: Spot): Position => ({
    x: from.x + along * east + across * Math.abs(south),
    y: from.y + up,
    z: from.z + along * south + across * Math.abs(east),
  });
  const keyOf = ({ along, across, up }: Spot) =>
    (up * (end + 1) + along) * rules.corridorWidth + across + half;
  const shapes = new Map<number, Shape>();

  function shapeAt(spot: Spot): Shape {
    let shape = shapes.get(keyOf(spot));
    if (!shape) {
      const { x, y, z } = inWorld(spot);
      shapes.set(keyOf(spot), (shape = shapeOf(blockAt(x, y, z))));
    }
    return shape;
  }

  const holds = ({ along, across, up }: Spot) =>
    along >= 0 && along <= end && Math.abs(across) <= half && Math.abs(up) <= rules.deckReach;

  let sliceEnd = performance.now() + SLICE_MS;
  async function breathe(): Promise<void> {
    if (performance.now() < sliceEnd) return;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }

  return {
    /** The largest span takes seconds to search, so every long loop awaits this. */
    breathe,
    /** How far along the second anchor is. */
    end,
    half,
    reach: rules.deckReach,
    inWorld,
    /** Tells apart any two spots that are over the span. */
    keyOf,
    holds,
    shapeAt,
    hasCube: (spot: Spot) => holds(spot) && shapeAt(spot) === "cube",
  };
}

export type Span = ReturnType<typeof spanBetween>;

export const raised = (spot: Spot, by: number): Spot => ({ ...spot, up: spot.up + by });

/** The four spots beside this one, starting with the one ahead. */
export const besides = ({ along, across, up }: Spot): Spot[] => [
  { along: along + 1, across, up },
  { along, across: across + 1, up },
  { along, across: across - 1, up },
  { along: along - 1, across, up },
];

/** The spots that one step reaches: on the level, one block up, or one down. */
export const stepsFrom = (spot: Spot): Spot[] =>
  besides(spot).flatMap((next) => [next, raised(next, 1), raised(next, -1)]);

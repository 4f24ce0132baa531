import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { anchorsBetween } from "../../world/anchors";
import type { Cell, Position } from "../../world/grid";
import { judgeDeck } from "./judge-deck";

const ROWS = 16;
const LAYOUT = { cellSide: 32, gap: ROWS, surfaceY: 64 };
const EAST = { column: 1, row: 0 };
const NEIGHBOURS = [EAST, { column: -1, row: 0 }, { column: 0, row: 1 }, { column: 0, row: -1 }];

/** A void with two bare anchors. Rows 1 to 16 lie between them, and lane 0 runs through both. */
function site(deckWidth = 3, neighbour: Cell = EAST) {
  const anchors = anchorsBetween(LAYOUT, { column: 0, row: 0 }, neighbour);
  const blocks = new Map<string, string>();
  const at = (row: number, lane: number, up = 0): Position => ({
    x: anchors[0].x + (neighbour.column ? row * neighbour.column : lane),
    y: 64 + up,
    z: anchors[0].z + (neighbour.row ? row * neighbour.row : lane),
  });
  const set = ({ x, y, z }: Position, name: string) => blocks.set(`${x} ${y} ${z}`, name);
  function fill(rows: number[], lanes: number[], up: number, name = "stone") {
    for (let row = Math.min(...rows); row <= Math.max(...rows); row++)
      for (let lane = Math.min(...lanes); lane <= Math.max(...lanes); lane++)
        set(at(row, lane, up), name);
  }
  function blockAt(x: number, y: number, z: number) {
    const name = blocks.get(`${x} ${y} ${z}`) ?? "air";
    const properties = { type: name.startsWith("double_") ? "double" : "bottom" };
    return { name: `minecraft:${name.replace("double_", "")}`, properties };
  }
  for (const anchor of anchors) set(anchor, "reinforced_deepslate");
  const judge = () => judgeDeck(blockAt, anchors, { corridorWidth: 9, deckWidth, deckReach: 5 });
  return { at, set, fill, judge };
}

function flatDeck(lanes = [-1, 1], deckWidth = 3) {
  const built = site(deckWidth);
  built.fill([1, ROWS], lanes, 0);
  return built;
}

const FLOORS = ["stone", "oak_planks", "glass", "double_oak_slab", "sea_lantern"];
const LITTER = ["air", "torch", "red_carpet", "snow", "rail", "lantern", "oak_slab", "flower_pot"];
const perRow = <T>(one: fc.Arbitrary<T>) => fc.array(one, { minLength: ROWS, maxLength: ROWS });

const plans = fc.record({
  neighbour: fc.constantFrom(...NEIGHBOURS),
  width: fc.integer({ min: 1, max: 5 }),
  offset: fc.nat(),
  slopes: perRow(fc.integer({ min: -1, max: 1 })),
  floor: fc.constantFrom(...FLOORS),
  litter: perRow(fc.constantFrom(...LITTER)),
  railing: fc.constantFrom("air", "oak_fence", "cobblestone_wall", "iron_bars"),
  hasArches: fc.boolean(),
});

type Plan = typeof plans extends fc.Arbitrary<infer Value> ? Value : never;

/** Builds a good deck of just the width asked for. It rises and falls, and is decorated. */
function build({ neighbour, width, offset, slopes, floor, litter, railing, hasArches }: Plan) {
  const built = site(width, neighbour);
  const lanes: [number, number] = [0 - (offset % width), width - 1 - (offset % width)];
  const heights = [0];
  for (let row = 1; row <= ROWS; row++) {
    const most = Math.min(3, ROWS + 1 - row);
    const wanted = (heights[row - 1] ?? 0) + (slopes[row - 1] ?? 0);
    const up = Math.max(-most, Math.min(most, wanted));
    heights.push(up);
    built.fill([row], lanes, up, floor);
    built.fill([row], lanes, up + 1, litter[row - 1]);
    // A railing stands on the deck itself, wherever that leaves the anchors' lane free.
    for (const lane of lanes) if (lane !== 0) built.set(built.at(row, lane, up + 1), railing);
    if (hasArches && row % 5 === 0) {
      built.fill([row], lanes, up + 5);
      built.set(built.at(row, 0, up + 2), "lantern");
    }
  }
  return { ...built, lanes, heights, heightOf: (row: number) => heights[row] ?? 0 };
}

const check = <T>(more: fc.Arbitrary<T>, test: (plan: Plan, more: T) => Promise<void>) =>
  fc.assert(fc.asyncProperty(plans, more, test), { seed: 32, numRuns: 50 });
const innerRow = fc.integer({ min: 2, max: ROWS - 1 });
const anyRow = fc.integer({ min: 1, max: ROWS });

describe("any deck", () => {
  it("passes with its measures, whatever its slopes and its decoration", async () => {
    await check(fc.constant(null), async (plan) => {
      const { judge, heights } = build(plan);
      expect(await judge()).toEqual({
        result: "valid",
        ...{ length: ROWS, width: plan.width, blocks: ROWS * plan.width },
        ...{ minY: 64 + Math.min(...heights), maxY: 64 + Math.max(...heights) },
      });
    });
  });

  it("has a hole where a row is missing, which blocks at the marked height mend", async () => {
    await check(anyRow, async (plan, row) => {
      const { judge, fill, at, lanes, heightOf } = build({ ...plan, hasArches: false });
      for (const up of [0, 1]) fill([row], lanes, heightOf(row) + up, "air");
      const verdict = await judge();
      const { x, z } = at(row, 0);
      expect(verdict).toMatchObject({ result: "hole", at: { x, z } });
      if ("at" in verdict) fill([row], lanes, verdict.at.y - 64);
      expect((await judge()).result).toBe("valid");
    });
  });

  it("is narrow at the very block that its edge lacks", async () => {
    await check(anyRow, async (plan, row) => {
      fc.pre(plan.width >= 3);
      const { judge, set, at, lanes, heightOf } = build(plan);
      const lane = lanes[0] === 0 ? lanes[1] : lanes[0];
      set(at(row, lane, heightOf(row)), "air");
      expect(await judge()).toEqual({ result: "narrow", at: at(row, lane, heightOf(row)) });
    });
  });

  it("has a step at the higher block, where it rises or falls by more than one", async () => {
    const cliffs = fc.tuple(fc.integer({ min: 6, max: 11 }), fc.integer({ min: 2, max: 4 }));
    await check(
      fc.tuple(cliffs, fc.boolean()),
      async ({ width, neighbour }, [[row, height], isRise]) => {
        const { judge, fill, at } = site(width, neighbour);
        for (let one = 1; one <= ROWS; one++) {
          const past = isRise ? one - row : row - one;
          fill([one], [0, width - 1], past < 0 ? 0 : Math.max(0, height - past));
        }
        expect(await judge()).toEqual({ result: "step", at: at(row, 0, height) });
      },
    );
  });

  it("has a step at the fence that bars the way", async () => {
    await check(innerRow, async (plan, row) => {
      const { judge, fill, at, lanes, heightOf } = build({ ...plan, hasArches: false });
      fill([row], lanes, heightOf(row) + 1, "oak_fence");
      expect(await judge()).toEqual({ result: "step", at: at(row, 0, heightOf(row) + 1) });
    });
  });
});

describe("a deck's shape", () => {
  function bent(rowsAcross: number[]) {
    const built = site();
    built.fill([1, 6], [-1, 1], 0);
    built.fill(rowsAcross, [-1, 4], 0);
    built.fill([4, 13], [2, 4], 0);
    built.fill([11, 13], [-1, 4], 0);
    built.fill([11, ROWS], [-1, 1], 0);
    return built;
  }

  it("may bend, and is then longer", async () => {
    expect(await bent([4, 6]).judge()).toMatchObject({
      result: "valid",
      length: ROWS + 6,
      width: 3,
    });
  });

  it("is narrow where two wide parts touch only by a corner", async () => {
    const { fill, judge } = site();
    fill([1, 8], [-2, 0], 0);
    fill([9, ROWS], [0, 2], 0);
    expect((await judge()).result).toBe("narrow");
  });

  it("may lie to one side, if the anchors' rows lead to it", async () => {
    const { fill, judge, at } = flatDeck([2, 4]);
    expect((await judge()).result).toBe("hole");
    for (const row of [0, ROWS + 1]) fill([row], [1, 2], 0);
    expect((await judge()).result).toBe("valid");
    fill([0], [1, 2], 0, "air");
    fill([1], [0, 1], 0);
    expect(await judge()).toEqual({ result: "narrow", at: at(1, 0) });
  });

  it("counts only what is in the corridor, and counts a thick deck once", async () => {
    const { fill, judge } = flatDeck([-7, 7]);
    fill([1, ROWS], [-7, 7], -1);
    expect(await judge()).toMatchObject({ width: 9, blocks: 9 * ROWS, minY: 64 });
  });

  it("may not leave the height limit", async () => {
    const { fill, judge, at } = site();
    for (let row = 1; row <= ROWS; row++) fill([row], [-1, 1], Math.min(row, ROWS + 1 - row, 6));
    expect(await judge()).toMatchObject({ at: { x: at(6, 0).x } });
  });
});

describe("a fault", () => {
  it("is where the work stops, and not at the end of a balcony that reaches further", async () => {
    const { fill, judge, at } = site();
    expect(await judge()).toEqual({ result: "hole", at: at(1, 0) });
    fill([1, 7], [-1, 1], 0);
    expect(await judge()).toEqual({ result: "hole", at: at(8, 0) });
    fill([9, ROWS], [-1, 1], 0);
    fill([5], [1, 4], 0);
    fill([5, 12], [4], 0);
    expect(await judge()).toEqual({ result: "hole", at: at(8, 0) });
  });

  it.each(["air", "oak_slab", "oak_stairs", "water"])(
    "is a hole where %s is the floor",
    async (name) => {
      const { fill, judge, at } = flatDeck();
      fill([8], [0], 0, name);
      expect(await judge()).toEqual({ result: "hole", at: at(8, 0) });
      fill([8], [-1, 1], 0, name);
      fill([8], [-1, 1], 4);
      expect(await judge()).toMatchObject({ result: "hole", at: { x: at(8, 0).x } });
    },
  );

  it("is a step under a beam that leaves no headroom, but none beside a pillar", async () => {
    const { fill, judge, at } = flatDeck();
    for (const up of [1, 2, 3]) fill([4], [0], up);
    expect(await judge()).toMatchObject({ result: "valid", length: ROWS });
    fill([8], [-1, 1], 2);
    expect(await judge()).toMatchObject({ result: "step", at: { x: at(8, 0).x, y: 66 } });
  });
});

it("lets other work run during a long search", async () => {
  // Each look at the clock finds a millisecond gone, so this holds on any machine.
  let nowMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs++);
  onTestFinished(() => clock.mockRestore());
  const events: string[] = [];
  setImmediate(() => events.push("other work"));
  events.push((await site().judge()).result);
  expect(events).toEqual(["other work", "hole"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "@/module-kit/shared";
import { fullId } from "../drops/ids";
import { emptyTally } from "../tallies/tally";
import { countWork } from "./count-work";
import { planFor, watchedBy } from "./plan";

const targets = (type, names) => names.split(" ").map((target) => ({ type, target }));
const GATHERED = "cobblestone oak_log raw_iron redstone melon_slice carrot wheat string beef cod";
const PLAN = planFor(GATHERED.split(" "), [
  ...targets("break", "stone cobblestone oak_log stripped_oak_log iron_ore melon grass_block"),
  ...targets("harvest", GATHERED),
  ...targets("craft", "hay_block iron_block iron_ingot iron_nugget clay bread"),
  ...targets("kill", "cow"),
]);

/** A step is what one action adds to the statistics, as in "mined stone 3, picked_up coal". */
function risesOf(steps) {
  const rises = {};
  for (const part of steps.flatMap((step) => step.split(", "))) {
    const [statistic, name, count = 1] = part.split(" ");
    const byId = (rises[statistic] ??= {});
    byId[fullId(name)] = (byId[fullId(name)] ?? 0) + Number(count);
  }
  return rises;
}

/** The work of one island's members. `wait` is the seconds until a new reading, or null for none. */
function workOf(moments) {
  const tally = emptyTally();
  const readings = [{ at: 0, moments: [] }];
  for (const moment of moments) {
    if (moment.wait !== null)
      readings.push({ at: readings.at(-1).at + moment.wait * 1000, moments: [] });
    readings.at(-1).moments.push(moment);
  }
  const totals = {};
  for (const { at, moments } of readings) {
    const shares = ["Ann", "Bob"].map((player) => {
      const steps = moments.filter((one) => one.player === player).map(({ step }) => step);
      return { player, tally, rises: risesOf(steps) };
    });
    const { deeds, gathered } = countWork(PLAN, new Date(at), shares);
    const harvested = deeds.filter(({ type }) => type === "harvest");
    expect(gathered.map(({ count }) => count)).toEqual(harvested.map(({ count }) => count));
    for (const { type, target = "", count } of deeds) {
      const key = `${type} ${target.replace("minecraft:", "")}`.trim();
      totals[key] = (totals[key] ?? 0) + count;
    }
  }
  return totals;
}

const inTurn = (...steps) => workOf(steps.map((step) => ({ step, player: "Ann", wait: 5 })));

test.each([
  [["mined stone 3", "picked_up cobblestone 3"], { "break stone": 3, "harvest cobblestone": 3 }],
  [["mined deepslate_iron_ore 2, picked_up raw_iron 64"], { "harvest raw_iron": 8 }],
  [["mined carrots 2, picked_up carrot 7", "used carrot 2"], { "harvest carrot": 7 }],
  [["used carrot 2", "mined carrots 2, picked_up carrot 7"], { "harvest carrot": 5 }],
  [["used wheat_seeds 9", "mined wheat 9", "picked_up wheat 9"], { "harvest wheat": 9 }],
  [["used beef 5", "killed cow, picked_up beef 3"], { "kill cow": 1, "harvest beef": 3 }],
  [["custom fish_caught 2, picked_up cod 5"], { fish: 2, "harvest cod": 2 }],
  [["custom animals_bred 2, crafted bread 4, killed pig"], { breed: 2, "craft bread": 4 }],
  [["used oak_log 2", "mined oak_log 5"], { "break oak_log": 3 }],
  [
    ["crafted iron_ingot 18", "crafted iron_block 3"],
    { "craft iron_ingot": 18, "craft iron_block": 1 },
  ],
  // A chest is broken, and its contents are picked up.
  [["picked_up wheat 640", "mined wheat 64"], {}],
  // An ore is taken with Silk Touch, placed, and broken with Fortune.
  [
    ["mined iron_ore", "used iron_ore", "mined iron_ore", "picked_up raw_iron 4"],
    { "break iron_ore": 1 },
  ],
])("%j counts as %j", (steps, work) => expect(inTurn(...steps)).toEqual(work));

test("a drop can be picked up for as long as the game leaves it on the ground", () => {
  const after = (wait) =>
    workOf([
      { step: "mined wheat", player: "Ann", wait: 59 },
      { step: "picked_up wheat", player: "Bob", wait },
    ]);
  expect([after(300), after(301)]).toEqual([{ "harvest wheat": 1 }, {}]);
});

/** Actions that leave the world as it was. Each step may fall to either member. */
const LOOPS = [
  ["used cobblestone", "mined cobblestone", "picked_up cobblestone"],
  ["used stone", "mined stone", "picked_up cobblestone"],
  ["used oak_log", "mined oak_log", "picked_up oak_log"],
  ["used oak_log", "mined stripped_oak_log"],
  ["used dirt", "mined grass_block"],
  ["used iron_ore", "mined iron_ore", "picked_up iron_ore"],
  ["used iron_ore", "mined iron_ore", "picked_up raw_iron 4"],
  ["used melon", "mined melon", "picked_up melon_slice 9"],
  ["used carrot", "mined carrots", "picked_up carrot"],
  ["used wheat_seeds", "mined wheat", "picked_up wheat_seeds"],
  ["used redstone", "mined redstone_wire", "picked_up redstone"],
  ["used string", "mined tripwire", "picked_up string"],
  ...GATHERED.split(" ").map((item) => [`dropped ${item} 7`, `picked_up ${item} 7`]),
  ["crafted wheat 9", "crafted hay_block"],
  ["used clay", "mined clay", "crafted clay"],
];

/** Work that is real. Most of it yields less than it could, which leaves room for a cheat. */
const HONEST = [
  ["mined stone 2", "picked_up cobblestone"],
  ["mined oak_log 3", "picked_up oak_log 2"],
  ["mined iron_ore", "picked_up raw_iron"],
  ["mined redstone_ore", "picked_up redstone 4"],
  ["mined melon", "picked_up melon_slice 3"],
  ["mined carrots", "picked_up carrot 2"],
  ["mined wheat 2", "picked_up wheat"],
  ["killed spider", "picked_up string"],
  ["killed cow", "picked_up beef"],
];

const anyone = fc.constantFrom("Ann", "Bob");
const anyWait = fc.constantFrom(null, null, 0, 5, 70, 400, 100_000);

/** Some of the `actions`, with their steps interleaved in any order, and cut into readings anywhere. */
const historiesOf = (actions) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...actions), { maxLength: 25, size: "max" }),
      fc.array(fc.tuple(fc.nat(), anyone, anyWait), { minLength: 75, maxLength: 75 }),
    )
    .map(([chosen, draws]) => {
      const underWay = chosen.map((steps) => [...steps]);
      const moments = draws.flatMap(([pick, player, wait]) => {
        const open = underWay.filter((steps) => steps.length > 0);
        return open.length > 0 ? [{ step: open[pick % open.length].shift(), player, wait }] : [];
      });
      return { chosen, moments };
    });

const check = (histories, holds) =>
  fc.assert(fc.property(histories, holds), { seed: 20, numRuns: 200 });

test("no placing and breaking, and no dropping and picking up, earns anything", () => {
  check(historiesOf(LOOPS), ({ moments }) => {
    expect(workOf(moments)).toEqual({});
  });
});

test("mixed with real work, they add nothing to it", () => {
  check(historiesOf([...LOOPS, ...HONEST]), ({ chosen, moments }) => {
    const real = inTurn(...chosen.filter((steps) => HONEST.includes(steps)).flat());
    for (const [key, count] of Object.entries(workOf(moments)))
      expect(count, key).toBeLessThanOrEqual(real[key] ?? 0);
  });
});

test("real work counts in full, however it is cut into readings", () => {
  check(historiesOf(HONEST), ({ chosen, moments }) => {
    const brisk = moments.map((moment) => ({ ...moment, wait: moment.wait && 5 }));
    const work = workOf(brisk);
    expect(work).toEqual(inTurn(...chosen.flat()));
    const harvests = Object.keys(work).filter((key) => key.startsWith("harvest"));
    expect(sum(harvests.map((key) => work[key]))).toBe(
      sum(Object.values(risesOf(chosen.flat()).picked_up ?? {})),
    );
  });
});

test("packing and unpacking the same iron counts at most once", () => {
  const round = ["crafted iron_ingot 9", ...Array(9).fill("crafted iron_nugget 9")];
  round.push(...Array(9).fill("crafted iron_ingot"), "crafted iron_block");
  const steps = Array(4).fill(round).flat();
  const cuts = fc.array(fc.tuple(anyone, anyWait), { minLength: 80, maxLength: 80 });
  check(cuts, (draws) => {
    const work = workOf(draws.map(([player, wait], at) => ({ step: steps[at], player, wait })));
    expect(work["craft iron_block"] ?? 0).toBe(0);
    expect(work["craft iron_ingot"] ?? 0).toBeLessThanOrEqual(9);
    expect(work["craft iron_nugget"] ?? 0).toBeLessThanOrEqual(81);
  });
});

test("only what can count is watched, and a misspelt id is left out", () => {
  const plan = planFor(["Carrot", "beef", "egg", "not an id"], targets("break", "wall_torch"));
  const ids = (names) => names.split(" ").map(fullId);
  expect(watchedBy(plan)).toEqual({
    custom: ids("animals_bred fish_caught"),
    dropped: ids("beef carrot"),
    killed: ids("cow mooshroom"),
    mined: ids("carrots wall_torch"),
    picked_up: ids("beef carrot"),
    used: ids("carrot torch"),
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { setValue } from "@/lib/content/config/edit/set-value";
import { seededRandom } from "@/lib/platform/base/random";
import { itemName } from "@/module-kit/items";
import { DEFAULT_FILE } from "./default-file";
import { BINGO_FILE } from "./file";
import { completionBonus, drawGrids, scoreRound, squarePoints, standingsOf } from "./rules";
import { letterOf } from "./teams";
import { dueMs, timelineOf } from "./timeline";

const entry = (kind, second, more = {}) => ({
  ...{ kind, at: new Date(second * 1000), round: 1, team: null, square: null, detail: {} },
  ...more,
});
const start = entry("round_started", 0, { detail: { teams: [1, 2, 3] } });
const found = (second, team, square = 0) => entry("found", second, { team, square });

function pointsOf(size, ...entries) {
  const record = [start, ...entries].map((one, id) => ({ ...one, id }));
  const rounds = timelineOf(record).rounds.map((round) => scoreRound(size, round, record));
  return standingsOf(rounds)
    .sort((a, b) => a.team - b.team)
    .map(({ points }) => points);
}

test("five teams on 3 × 3 score 5 to 1 a square, and 22, 18, 13, 9 and 4 for the grid", () => {
  const places = [1, 2, 3, 4, 5];
  expect(places.map((place) => squarePoints(5, place))).toEqual([5, 4, 3, 2, 1]);
  expect(places.map((place) => completionBonus(5, place, 3))).toEqual([22, 18, 13, 9, 4]);
});

test("teams that arrive together share the better place, and the next is skipped", () => {
  expect(pointsOf(2, found(5, 1), found(5, 2), found(6, 3))).toEqual([3, 3, 1]);
  expect(pointsOf(1, found(5, 1), found(5, 2), found(6, 3))).toEqual([4, 4, 1]);
});

test("a pause counts neither finds nor deaths, whenever they are reported", () => {
  const died = (second) => entry("died", second, { team: 3 });
  const pause = [entry("paused", 10), entry("resumed", 20)];
  const late = [found(15, 1), found(21, 1), found(9, 2), died(15), died(22)];
  expect(pointsOf(2, ...pause, ...late)).toEqual([2, 3, -5]);
});

test("a square that is taken back moves the others up, and an earlier find cannot restore it", () => {
  const before = [found(1, 1), found(2, 2), entry("revoked", 5, { team: 1, square: 0 })];
  expect(pointsOf(1, ...before, found(3, 1))).toEqual([0, 4, 0]);
  expect(pointsOf(1, ...before, found(6, 1))).toEqual([3, 4, 0]);
});

test("neither the order of the reports nor their repetition changes a score", () => {
  const find = fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 3 }), fc.nat(3));
  fc.assert(
    fc.property(fc.array(find, { minLength: 10, maxLength: 40 }), (drawn) => {
      const finds = drawn.map((one) => found(...one));
      const inOrder = finds.toSorted((a, b) => a.at - b.at);
      expect(pointsOf(2, ...finds, ...finds.toReversed())).toEqual(pointsOf(2, ...inOrder));
    }),
    { seed: 1 },
  );
});

test("a pause puts the end of the round off, and a hold lifts it", () => {
  const due = (...entries) =>
    dueMs({ roundMinutes: 1, breakSeconds: 10 }, timelineOf([start, ...entries])) / 1000;
  expect(due()).toBe(60);
  expect(due(entry("paused", 10))).toBe(Infinity);
  expect(due(entry("paused", 10), entry("resumed", 30))).toBe(80);
  expect(due(entry("held", 10))).toBe(Infinity);
  expect(due(entry("held", 10), entry("released", 100))).toBe(100);
  expect(due(entry("round_ended", 40))).toBe(50);
});

test("a grid holds nothing twice, and later rounds use up the pool first", () => {
  const grids = drawGrids(seededRandom("grid"), [..."abcdefghij"], 2, 6);
  expect(grids.map((grid) => new Set(grid).size)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(new Set(grids.flat().slice(0, 10)).size).toBe(10);
});

test("every team has its own letters", () => {
  expect([1, 26, 27, 50].map(letterOf)).toEqual(["A", "Z", "AA", "AX"]);
});

test("the shipped pools are sound, fill 6 × 6, and are named in both languages", () => {
  expect(BINGO_FILE.check(DEFAULT_FILE)).toEqual([]);
  const pools = Object.values(BINGO_FILE.read(DEFAULT_FILE).pools).map(({ items }) => items);
  expect(pools.map(({ length }) => length >= 36)).toEqual([true, true]);
  // A tag with no name of its own would be called by its id, in both languages.
  const tags = pools.flat().filter((id) => id.startsWith("#"));
  expect(tags.filter((id) => itemName(id, "en") === itemName(id, "fr"))).toEqual([]);
});

test.each([
  ["pools:\n  a:\n    items: [diamnod]", "3 warning unknown_item"],
  ['pools:\n  a:\n    items: ["a b"]', "3 error invalid_item_id"],
  ["pools:\n  a: { items: [stone], cards: [pig] }", "2 error mixed_pool"],
  ['hooks:\n  round_end: ["say a\\0b"]', "2 error invalid_value"],
  ["hooks:\n  round_strat: []", "2 warning unknown_key"],
  ["hooks:\n  round_start: [say %player%]", "2 warning unknown_placeholder"],
])("%j is pointed out", (text, problem) => {
  const problems = BINGO_FILE.check(text);
  expect(problems.map(({ line, severity, code }) => `${line} ${severity} ${code}`)).toEqual([
    problem,
  ]);
});

test("the editor's changes to the shipped file read back", () => {
  const changes = [
    ["pools.first_day.items", ["#logs", "stone"]],
    ["pools.expedition", null],
    ["pools.mine", { name: "Mine" }],
    ["pools.mine.collections", ["farm"]],
    ["hooks.round_start", ["say %round%: go"]],
  ];
  const text = changes.reduce(
    (last, change) => setValue("bingo.yml", last, ...change),
    DEFAULT_FILE,
  );
  const { pools, hooks } = BINGO_FILE.read(text);
  expect(Object.keys(pools)).toEqual(["first_day", "mine"]);
  expect([pools.first_day.items, pools.mine.collections, hooks.round_start]).toEqual([
    ["#logs", "stone"],
    ["farm"],
    ["say %round%: go"],
  ]);
});

test("a colour in a pool's name is warned of, since the name is shown as written", () => {
  const problems = BINGO_FILE.check("pools:\n  gold: { name: '&6Gold', items: [stone] }", "en");
  expect(problems).toMatchObject([{ severity: "warning", code: "stray_markup", line: 2 }]);
});

import { expect, test } from "vitest";
import { sum } from "@/module-kit/shared";
import { bonusPercent, drawBonus, takeWithinCap } from "./rules";

test.each([
  [1, 20],
  [3, 20],
  [7, 33],
  [64, 12.5],
  [5, 0],
])("over every draw, a lot of %i at %d percent earns exactly its share", (count, percent) => {
  const draws = Array.from({ length: 10_000 }, (_, draw) => drawBonus(() => draw, count, percent));
  expect(sum(draws)).toBe(count * percent * 100);
  expect(Math.max(...draws) - Math.min(...draws)).toBeLessThanOrEqual(1);
});

test("all sources add up, to the limit", () => {
  const settings = { bonus_percent: 20, extra_bonus_percent: 10, max_bonus_percent: 50 };
  const sources = [{}, { isOwn: false }, { otherPercent: 15 }, { otherPercent: 900 }];
  expect(sources.map((one) => bonusPercent(settings, one))).toEqual([30, 10, 45, 50]);
});

test("a clock that goes back and forth fills no minute twice", () => {
  const pace = { minute: new Date(0), inMinute: 0 };
  const take = (second) => takeWithinCap(pace, new Date(second * 1000), 40, 64);
  expect([60, 119, 119, 120, 60, 120, 180].map(take)).toEqual([40, 24, 0, 40, 24, 0, 40]);
});

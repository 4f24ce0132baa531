import { expect, test } from "vitest";
import { inLargestUnit, suggestDurations, suggestMaxima } from "./suggestions";

test.each([
  [1, [1, 2]],
  [105, [105, 140, 160]],
  [12_345, [12_345, 16_000, 19_000]],
  [700_000, [700_000, 880_000]],
  [1_050_000, []],
])("from %i, the suggested maxima are %j", (least, maxima) => {
  expect(suggestMaxima(least, "dust")).toEqual(maxima);
});

test.each([
  [300, 3600, { all: [300, 900, 3600], usual: 3600 }],
  [90, 90, { all: [90], usual: 90 }],
  [50_000, 100_000, { all: [50_000, 86_400, 100_000], usual: 86_400 }],
  [200_000, 259_200, { all: [200_000, 259_200], usual: 200_000 }],
])("the durations offered stay between %i and %i seconds", (min, max, durations) => {
  expect(suggestDurations(min, max)).toEqual(durations);
});

test("a duration is never rounded", () => {
  expect([90, 5400, 172_800].map(inLargestUnit)).toEqual([
    { unit: "second", count: 90 },
    { unit: "minute", count: 90 },
    { unit: "day", count: 2 },
  ]);
});

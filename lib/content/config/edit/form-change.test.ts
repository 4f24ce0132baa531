import { expect, test } from "vitest";
import { formChange, readNumber, wouldBeMisread } from "./form-change";
import { setAt } from "./places";

const field = { place: ["config", "money", "enabled"], fallback: false, owner: 1 };

const afterEach = (config, ...values) =>
  values.reduce((files, value) => setAt(files, [formChange({ config }, files, field, value)]), {
    config,
  }).config;

test("a box ticked and then unticked leaves the file as it was", () => {
  const config = "# Ours\ntimezone: UTC\n";
  expect(afterEach(config, true)).toBe(`${config}money:\n  enabled: true\n`);
  expect(afterEach(config, true, false)).toBe(config);
});

test("a default that the admin had written stays written", () => {
  const config = "money:\n  enabled: false # for now\n";
  expect(afterEach(config, true, false)).toBe(config);
});

test.each([
  [".5", 0.5],
  ["1 5", "1 5"],
  ["5%0", "5%0"],
  ["2x", "2x"],
  ["12 500 %", 12_500],
  ["0,125", 0.125],
  ["2,5 %", 2.5],
  ["+1 000", 1000],
  ["1,000", "1,000"],
  [".", "."],
  ["", undefined],
])("a number typed as %j is saved as %j", (typed, saved) => {
  expect(readNumber(typed)).toBe(saved);
});

test("a form holds back a number that the config would read as another", () => {
  const heldBack = (isWhole) =>
    ["15", "1.5", "1,5", "1.000", "2x", "0.00000001"].filter((text) =>
      wouldBeMisread(text, isWhole),
    );
  expect(heldBack(true)).toEqual(["1.5", "1,5", "1.000", "0.00000001"]);
  expect(heldBack(false)).toEqual(["0.00000001"]);
});

import { expect, test } from "vitest";
import { readPercent } from "./read-percent";

test.each([
  [200, ["200", " 200 % ", "2x", "2 X", "x2", "×2", "2×", "2.0x"]],
  [150, ["1.5x", "1,5x", "x1.50"]],
  [115, ["1.15x"]],
  [50, [".5x", "0,5×"]],
  [1000, ["1 000", "10x"]],
  [0, ["", "0", "-0"]],
  [-1, ["-1", "−1"]],
])("%i is typed as %j", (percent, spellings) => {
  expect(spellings.map(readPercent)).toEqual(spellings.map(() => percent));
});

test("what is no percent is not read as a part of itself", () => {
  const typed = [
    "1.5",
    "1,000",
    "1 5",
    "5%0",
    "2y",
    "x",
    "x2x",
    "0x",
    "-1x",
    "1,000x",
    "2x%",
    "-2",
    "-",
    "1e3",
    "2147483648",
  ];
  expect(typed.filter((text) => readPercent(text) !== undefined)).toEqual([]);
});

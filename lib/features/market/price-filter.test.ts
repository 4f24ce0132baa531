import { expect, test } from "vitest";
import { readPriceFilter } from "./price-filter";

test.each([
  ["0", "en", 0, 0],
  ["19,99", "en", 1999, 19],
  ["19.99", "fr", 1999, 19],
  ["1 000", "en", 100_000, 1000],
  ["1,000", "en", 100_000, 1000],
  ["5000000", "fr", 500_000_000, 5_000_000],
  ["9".repeat(400), "en", 1e15, 1e13],
])("a maximum of %j in %s is applied", (max, locale, cents, dust) => {
  expect(readPriceFilter({ max }, locale)).toMatchObject({
    bounds: { money: { max: cents }, dust: { max: dust } },
    unreadable: [],
  });
});

test.each(["-1", "ten", "1,000", "1e3", "0,001"])("%j in French is reported", (min) => {
  expect(readPriceFilter({ min, max: " " }, "fr")).toMatchObject({
    bounds: { money: { min: undefined } },
    unreadable: ["min"],
  });
});

test("a minimum above the maximum is reported", () => {
  expect(readPriceFilter({ min: "5", max: "0" }, "en").isCrossed).toBe(true);
  expect(readPriceFilter({ min: "5", max: "5" }, "en").isCrossed).toBe(false);
});

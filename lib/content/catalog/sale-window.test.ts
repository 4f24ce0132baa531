import { expect, test } from "vitest";
import { localDay } from "@/lib/platform/base/time";
import { problemsWith } from "@/test/configs";
import { isOnSale } from "./sale-window";

test.each([
  ["10-15", "11-05", ["2026-10-15", "2031-11-05"], ["2026-10-14", "2026-11-06", "2026-07-15"]],
  ["12-20", "01-05", ["2026-12-20", "2026-12-31", "2027-01-05"], ["2026-12-19", "2027-01-06"]],
  ["02-29", "02-29", ["2028-02-29"], ["2027-02-28", "2027-03-01"]],
  ["2026-12-20", "2027-01-05", ["2026-12-20", "2027-01-05"], ["2026-01-01", "2027-12-25"]],
])("a sale from %s until %s", (from, until, open, closed) => {
  expect([...open, ...closed].filter((day) => isOnSale({ from, until }, day))).toEqual(open);
});

test("a booster with no window is always on sale", () => {
  expect(isOnSale(undefined, "2026-07-15")).toBe(true);
});

test.each([
  ["Europe/Paris", "2026-10-14T22:00:00Z", "2026-10-14", "2026-10-15"],
  ["Europe/Paris", "2026-10-25T23:00:00Z", "2026-10-25", "2026-10-26"],
  ["Europe/Paris", "2026-03-29T22:00:00Z", "2026-03-29", "2026-03-30"],
  ["America/Montreal", "2026-11-02T05:00:00Z", "2026-11-01", "2026-11-02"],
  ["America/St_Johns", "2027-01-01T03:30:00Z", "2026-12-31", "2027-01-01"],
])("in %s the day changes at %s", (zone, midnight, before, after) => {
  expect(localDay(new Date(Date.parse(midnight) - 1), zone)).toBe(before);
  expect(localDay(new Date(midnight), zone)).toBe(after);
});

test.each([
  ["02-30", "03-01", "real day"],
  ["15-10", "11-05", "real day"],
  ["2027-02-29", "2027-03-01", "real day"],
  ["10-15", "2026-11-05", "year in both"],
  ["2026-11-05", "2026-10-15", "comes before the first"],
])("a sale from %s until %s is refused", (from, until, cause) => {
  const [first] = problemsWith({
    boosters: `box:\n  sale: { from: "${from}", until: "${until}" }`,
  });
  expect(first).toMatchObject({ severity: "error", file: "boosters.yml", line: 2 });
  expect(first.message).toContain(cause);
});

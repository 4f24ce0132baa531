import { expect, test } from "vitest";
import { catalogOf } from "@/test/configs";
import { farm } from "@/test/progression";
import { shopShelves } from "./rules";

test.each([
  ["Europe/Paris", "2026-12-30T23:00:00Z", "2027-01-01T23:00:00Z"],
  ["America/Montreal", "2026-12-31T05:00:00Z", "2027-01-02T05:00:00Z"],
  ["America/St_Johns", "2026-12-31T03:30:00Z", "2027-01-02T03:30:00Z"],
])("in %s a sale over New Year runs from %s to %s", (timezone, from, until) => {
  const box = { price: 500, sale: { from: "12-31", until: "01-01" } };
  const catalog = catalogOf(farm({ config: { timezone }, boosters: { box } }));
  const isSold = (ms) => shopShelves(catalog, new Map(), new Date(ms), ["booster:box"]).length > 0;
  const [start, end] = [Date.parse(from), Date.parse(until)];
  expect([start - 1, start, end - 1, end].map(isSold)).toEqual([false, true, true, false]);
});

import { expect, test } from "vitest";
import { isGoodDeal, priceVerdict } from "./price-verdict";

test.each([
  [50, { median: 100 }, "far-below"],
  [51, { median: 100 }, "good"],
  [80, { median: 100 }, "good"],
  [81, { median: 100 }, "usual"],
  [199, { median: 100 }, "usual"],
  [200, { median: 100 }, "far-above"],
  [70, { median: 100, shop: 60 }, "usual"],
  [45, { median: 100, shop: 40 }, "usual"],
  [120, { median: 100, shop: 60 }, "far-above"],
  [6, { shop: 60 }, "far-below"],
  [7, { shop: 60 }, "unknown"],
  [120, { shop: 60 }, "far-above"],
  [1, {}, "unknown"],
])("%d against %j is %s", (price, guide, verdict) => {
  expect(priceVerdict(price, guide)).toBe(verdict);
  expect(isGoodDeal(price, guide)).toBe(
    "median" in guide && ["good", "far-below"].includes(verdict),
  );
});

import { expect, test } from "vitest";
import { suggestPrice } from "./rules";

test.each([
  ["dust", { median: 7, cheapest: 5, worth: 10 }, { unitPrice: 7, basis: "median" }],
  ["dust", { cheapest: 5, worth: 10 }, { unitPrice: 5, basis: "cheapest" }],
  ["dust", { worth: 10 }, { unitPrice: 10, basis: "worth" }],
  ["dust", { worth: 0 }, null],
  ["money", { worth: 10 }, null],
])("the price suggested in %s, knowing %j", (currency, known, expected) => {
  expect(suggestPrice(currency, known)).toEqual(expected);
});

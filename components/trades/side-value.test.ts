import { expect, test } from "vitest";
import { sideValue, valuedIn } from "./side-value";

const GUIDES = {
  "card:cow": { dust: { median: 7.5, shop: 10 }, money: { median: 20 } },
  "card:pig": { dust: { shop: 10 } },
  "holo:cow": { money: { median: 300 } },
};
const guideOf = (asset, currency) => GUIDES[asset]?.[currency] ?? {};
const stacks = (amounts) => Object.entries(amounts).map(([asset, amount]) => ({ asset, amount }));

test("a side has a total in each currency, and counts what has no price", () => {
  const side = stacks({
    "card:cow": 2,
    "card:pig": 1,
    "holo:cow": 1,
    "holo:pig": 3,
    dust: 100,
    money: 50,
  });
  expect(sideValue(side, guideOf, ["dust", "money"])).toEqual({
    totals: [
      { currency: "dust", value: 125 },
      { currency: "money", value: 350 },
    ],
    unpriced: 3,
  });
  expect(sideValue(side, guideOf, ["dust"])).toEqual({
    totals: [{ currency: "dust", value: 125 }],
    unpriced: 4,
  });
});

test("cards that are traded for money are valued in money", () => {
  const currencies = valuedIn(stacks({ "card:cow": 1, money: 25 }), ["dust", "money"]);
  expect(sideValue(stacks({ "card:cow": 1 }), guideOf, currencies).totals).toEqual([
    { currency: "money", value: 20 },
  ]);
});

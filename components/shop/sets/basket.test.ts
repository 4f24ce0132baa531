import { expect, test } from "vitest";
import { affordable, differences, shortfallOf } from "./basket";

const line = (card, price, currency = "dust") => ({ card, price, currency, listing: null });
const LINES = [line("fox", 40), line("cow", 10), line("pig", 10), line("owl", 5, "money")];

test("funds buy the cheapest cards of their own currency", () => {
  const cardsFor = (funds) => affordable(LINES, funds).map(({ card }) => card);
  expect(cardsFor({ dust: 59 })).toEqual(["cow", "pig"]);
  expect(cardsFor({ dust: 60, money: 5 })).toEqual(["owl", "cow", "pig", "fox"]);
  expect(shortfallOf(LINES, { dust: 59, money: 900 })).toEqual([{ currency: "dust", value: 1 }]);
});

test("a new plan is compared with the old one, card by card", () => {
  const changes = differences(LINES, [line("fox", 45), line("cow", 10), line("owl", 5, "money")]);
  expect(changes.map(({ line, was, now }) => [line.card, was?.price, now?.price])).toEqual([
    ["fox", 40, 45],
    ["pig", 10, undefined],
  ]);
});

import { expect, test } from "vitest";
import { deckOf } from "./deck";

const draw = (name, rarity, { holo = false, count = 1, isNew = false } = {}) => ({
  card: { name, rarity, holo },
  count,
  isNew,
});
const told = (deck) =>
  deck.map(({ card, count, isNew }) => `${card.name}×${count}${isNew ? " new" : ""}`);

test("each copy gets its turn, rarest last, and only the first is new", () => {
  const deck = deckOf([
    draw("dragon", "LEGENDARY"),
    draw("holo pig", "COMMON", { holo: true }),
    draw("panda", "EPIC"),
    draw("cow", "COMMON", { count: 2, isNew: true }),
  ]);
  expect(told(deck)).toEqual(["cow×1 new", "cow×1", "panda×1", "holo pig×1", "dragon×1"]);
});

test("a large opening keeps its great finds and new cards, and counts their copies", () => {
  const deck = deckOf([
    draw("dragon", "LEGENDARY", { count: 2 }),
    draw("cow", "COMMON", { count: 30, isNew: true }),
    draw("pig", "COMMON", { count: 40 }),
    ...Array.from({ length: 12 }, () => draw("fox", "RARE")),
  ]);
  expect(told(deck)).toEqual(["cow×30 new", ...Array(8).fill("fox×1"), "dragon×2"]);
});

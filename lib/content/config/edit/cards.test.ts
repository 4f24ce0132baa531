import { expect, test } from "vitest";
import { catalogOf, SMALL_TEXTS, TINY_TEXTS } from "@/test/configs";
import { cardSlots, moveCards, renumberCards, swapCards } from "./cards";

const slotsIn = (files, group) =>
  catalogOf(files)
    .groups.get(group)
    .cards.map(({ id, number }) => `${number} ${id}`);

test("the forms number cards as the catalog does", () => {
  const cards = "a: { group: farm }\nb: { group: farm, number: 7 }\nc: { collection: farm }\n";
  for (const files of [SMALL_TEXTS, { ...TINY_TEXTS, cards }]) {
    expect(cardSlots(files)).toEqual(
      [...catalogOf(files).groups.values()]
        .flatMap((group) => group.cards)
        .map(({ id, group, number }) => ({ id, group, number })),
    );
  }
});

test("swapped cards exchange their numbers, and get none written if they had none", () => {
  const swap = (files) => swapCards(files, ...cardSlots(files).slice(0, 2));
  expect(slotsIn(swap(SMALL_TEXTS), "nature").slice(0, 2)).toEqual([
    "1 nature_cow",
    "2 nature_pig",
  ]);
  expect(swap(swap(SMALL_TEXTS))).toEqual(SMALL_TEXTS);
  expect(swap({ ...TINY_TEXTS, cards: "a: { group: farm }\nb: { group: farm }\n" }).cards).toBe(
    "b: { group: farm }\na: { group: farm }\n",
  );
});

test("moved cards go last, and renumbering closes the gaps that they leave", () => {
  const moved = moveCards(SMALL_TEXTS, new Set(["nature_cow", "nature_fox", "end_shulker"]), "end");
  expect(slotsIn(moved, "end").slice(1)).toEqual([
    "2 end_shulker",
    "3 end_ender_dragon",
    "4 nature_cow",
    "5 nature_fox",
  ]);
  expect(slotsIn(renumberCards(moved, new Set(["nature_pig"])), "nature")).toEqual([
    "1 nature_pig",
    "2 nature_panda",
    "3 nature_mooshroom",
  ]);
});

test("a card that is moved away and back has its number again", () => {
  const cow = new Set(["nature_cow"]);
  const away = moveCards(SMALL_TEXTS, cow, "end", SMALL_TEXTS);
  expect(moveCards(away, cow, "nature", SMALL_TEXTS)).toEqual(SMALL_TEXTS);
});

test("a moved card shifts no card that is numbered by its order", () => {
  const cards =
    "a: { collection: farm }\nb: { group: sea }\nc: { group: sea }\nd: { group: farm }\n";
  const files = { ...TINY_TEXTS, groups: "farm: {}\nsea: {}\n", cards };
  expect(slotsIn(moveCards(files, new Set(["a"]), "sea"), "sea")).toEqual(["1 b", "2 c", "3 a"]);
});

import { expect, test } from "vitest";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { subjectOf } from "@/lib/core/art/draw-picture";
import { pictureOf } from "@/lib/core/art/pictures";

const { catalog, problems } = await loadConfigFolder("config");
const cards = [...(catalog?.cards.values() ?? [])];

test("the shipped config has neither error nor warning", () => {
  expect(problems).toEqual([]);
});

test("it has 90 cards in five collections, and 8 more for Halloween", () => {
  const groups = [...catalog.groups.values()];
  const lasting = groups.filter((group) => !group.event);

  expect(lasting.map(({ id }) => id)).toEqual(["nature", "monstres", "ocean", "nether", "end"]);
  expect(lasting.flatMap((group) => group.cards)).toHaveLength(90);
  expect(catalog.groups.get("nature").cards).toHaveLength(35);
  expect(catalog.groups.get("halloween")).toMatchObject({ event: true, pack: null });
  expect(cards).toHaveLength(98);
  expect(cards.some((card) => card.secret)).toBe(true);
});

test("each card has a portrait of its own", () => {
  const subjects = cards.map(({ id }) => subjectOf(pictureOf(catalog, `card:${id}`)));
  expect(subjects).not.toContain(null);
  expect(new Set(subjects).size).toBe(98);
});

test("each card has a name of its own and a description, with no broken markup", () => {
  const plain = (markup) => plainText(parseText(markup));
  const lines = cards.flatMap((card) => [card.name, ...card.description]).map(plain);

  expect(new Set(cards.map((card) => plain(card.name))).size).toBe(98);
  expect(cards.filter((card) => card.name === card.id || !card.description.length)).toEqual([]);
  expect(lines.filter((line) => /[<>§]/.test(line))).toEqual([]);
});

test("End packs drop in the End alone, and Monstres packs everywhere else", () => {
  expect(catalog.groups.get("end").environments).toEqual(["THE_END"]);
  expect(catalog.groups.get("monstres").environments).toEqual(["NORMAL", "NETHER"]);
});

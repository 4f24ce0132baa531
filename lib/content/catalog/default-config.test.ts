import { expect, test } from "vitest";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { isTranslated, translatableTexts } from "@/lib/content/config/translatable";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { subjectOf } from "@/lib/core/art/draw-picture";
import { pictureOf } from "@/lib/core/art/pictures";
import { catalogAssets } from "./catalog";
import { catalogIn } from "./game-language";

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

test("every text is in English too, with the same figures and sound markup", () => {
  const english = new Map(
    translatableTexts(catalogIn(catalog, "en")).map(({ place, written }) => [
      place.join("."),
      written,
    ]),
  );
  const texts = translatableTexts(catalog).filter(({ place }) => place[0] !== "messages");
  const missing = texts.filter(({ place }) => !isTranslated(catalog, "EN", place));
  expect(texts.length).toBeGreaterThan(250);
  expect(missing.map(({ written }) => written)).toEqual(["Classeur"]);

  const skeleton = (text) =>
    String(text)
      .replace(/(?<=\d)[ ,](?=\d{3})/g, "")
      .match(/<[^<>]*>|\d+/g);
  for (const { place, written } of texts)
    expect(skeleton(english.get(place.join("."))), place.join(".")).toEqual(skeleton(written));
});

test("it reads in either language, and no two cards share an English name", () => {
  const namesIn = (locale) => {
    const { cards, objectives } = catalogIn(catalog, locale);
    return [cards.get("nature_pig").name, objectives.get("open_air").name];
  };
  expect(namesIn("fr")).toEqual(["Cochon", "<green>Chasse au grand air"]);
  expect(namesIn("en")).toEqual(["Pig", "<green>Open-Air Hunt"]);
  expect(new Set([...catalogIn(catalog, "en").cards.values()].map(({ name }) => name)).size).toBe(
    98,
  );
});

test("its pictures are the same in both languages", () => {
  const picturesOf = (one) => catalogAssets(one).map((asset) => pictureOf(one, asset));
  expect(picturesOf(catalogIn(catalog, "en"))).toEqual(picturesOf(catalog));
});

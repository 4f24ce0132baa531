import { expect, test } from "vitest";
import { loadConfig } from "@/lib/content/config/load-config";
import { SMALL_TEXTS } from "@/test/configs";
import { createCards, planCards } from "./create-cards";
import { readPictureName } from "./picture-name";
import { proposeCards } from "./propose-cards";

const artOf = (index) => `p${String(index).padStart(24, "0")}-framed`;
const pictures = (...paths) => paths.map((path, index) => ({ path, art: artOf(index) }));

const planOf = (files, loose, fallback?) =>
  planCards(files, proposeCards(files, loose, fallback).batches);

test.each([
  ["red_fox.png", { folder: "", name: "Red fox", rarity: undefined, isHolo: false }],
  [
    "a.zip/Océan/03 - Chauve-souris (Épique) HOLO.JPG",
    { folder: "Océan", name: "Chauve-souris", rarity: "EPIC", isHolo: true },
  ],
  [
    "sea/holo/Legendary/kraken.png.png",
    { folder: "sea", name: "Kraken", rarity: "LEGENDARY", isHolo: true },
  ],
  ["rare.png", { name: "Rare", rarity: undefined }],
  ["2048.png", { name: "2048" }],
])("%s names its card", (path, expected) => {
  expect(readPictureName(path)).toMatchObject(expected);
});

test("a folder makes its collections and cards, and dropping it again changes nothing", () => {
  const loose = pictures(
    "art/Deep sea/10 squid_rare.png",
    "art/Deep sea/2 cod.png",
    "art/Deep sea/squid_holo.png",
    "art/Deep sea/pack.png",
    "art/NATURE/owl.png",
    "art/NATURE/cochon.png",
    "nature_bee.png",
  );
  const files = createCards(SMALL_TEXTS, planOf(SMALL_TEXTS, loose));
  const { catalog } = loadConfig(files);
  expect(catalog.groups.get("deep_sea")).toMatchObject({
    name: "Deep sea",
    art: artOf(3),
    cards: [
      { id: "deep_sea_cod", number: 1, name: "Cod", rarity: "COMMON", art: artOf(1) },
      { id: "deep_sea_squid", number: 2, rarity: "RARE", art: artOf(0), holo_art: artOf(2) },
    ],
  });
  expect(catalog.cards.get("nature_pig").art).toBe(artOf(5));
  expect(catalog.groups.get("nature").cards.slice(-2)).toMatchObject([
    { id: "nature_owl", number: 6 },
    { id: "nature_bee", number: 7, name: "Bee" },
  ]);
  expect(createCards(files, planOf(files, loose))).toEqual(files);
});

test("twins are named, and a card needs a collection and an id of its own", () => {
  const loose = [...pictures("owl.jpg", "owl.png", "yak.png"), { path: "zebu.png", art: artOf(0) }];
  const { batches, skipped } = proposeCards(SMALL_TEXTS, loose);
  expect(skipped).toEqual([
    { subject: "owl.png", reason: "ambiguous_image", detail: "owl.jpg" },
    { subject: "zebu.png", reason: "duplicate_image", detail: "owl.jpg" },
  ]);
  expect(planCards(SMALL_TEXTS, batches)[0].groupId).toBe("");

  const [batch] = proposeCards(SMALL_TEXTS, loose, "nature").batches;
  const faultWith = (typedId) =>
    planCards(SMALL_TEXTS, [
      { ...batch, cards: batch.cards.with(1, { ...batch.cards[1], typedId }) },
    ])[0].cards[1].fault;
  expect([null, "nature_owl", "end_shulker", "a b"].map(faultWith)).toEqual([
    undefined,
    "idTaken",
    "idTaken",
    "idInvalid",
  ]);
});

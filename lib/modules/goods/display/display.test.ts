import { expect, test } from "vitest";
import { MODULES } from "@/lib/modules";
import { installManifests } from "@/lib/platform/base/manifests";
import { wordsIn } from "./line";
import { mainLines, noteLines } from "./lines";
import { givenName } from "./name";
import { pictureOf } from "./picture";
import { tameText } from "./tame-text";

installManifests(MODULES);

const lookOf = (material, more) => ({
  material,
  count: 1,
  rarity: "common",
  glint: false,
  ...more,
});
const textsOf = (look, locale = "en") => mainLines(look, wordsIn(locale)).map(({ text }) => text);

test("taming a text keeps emoji and real accents, and drops what disturbs the page", () => {
  for (const text of ["👨‍👩‍👧 1️⃣ 🏴‍☠️", "Việt".normalize("NFD"), "שלום", "<b>&amp;"])
    expect(tameText(text)).toBe(text);
  expect(tameText("a\u202eb\u2067c\nd")).toBe("abc d");
  // Direction marks between the accents must not let a pile through.
  expect(tameText(`e${"\u0301\u200f".repeat(50)}`)).toBe(`e${"\u0301".repeat(4)}`);
});

test.each(["", "  ", "\u200b\u202e", "\u3164\u2800", "\u0301"])(
  "the invisible name %j gives way to the material",
  (text) => expect(givenName(lookOf("dirt", { customName: [{ text }] }))).toBeUndefined(),
);

test.each([
  ["potion", { id: "strong_swiftness" }, ["Speed II (01:30)"]],
  ["lingering_potion", { id: "long_swiftness" }, ["Speed (02:00)"]],
  ["tipped_arrow", { id: "poison" }, ["Poison (00:05)"]],
  ["splash_potion", { id: "healing" }, ["Instant Health"]],
  ["potion", { effects: [{ id: "luck", amplifier: 0, ticks: -1 }] }, ["Luck (∞)"]],
])("a %s of %j lasts as it does in the game", (material, potion, lines) => {
  expect(textsOf(lookOf(material, { potion }))).toEqual(lines);
});

test("curses and penalties are red, and a mod's ids are readable", () => {
  const look = lookOf("iron_boots", {
    enchantments: [
      { id: "binding_curse", level: 1 },
      { id: "arcana:frost_step", level: 12 },
    ],
    attributes: [
      { id: "movement_speed", amount: -0.15, operation: "add_multiplied_total", slot: "feet" },
      { id: "constructor", amount: 2, operation: "add_value", slot: "any" },
    ],
    otherData: ["custom_data"],
  });
  expect([...mainLines(look, wordsIn("en")), ...noteLines(look, wordsIn("en"))]).toEqual([
    { text: "Curse of Binding", tone: "bad" },
    { text: "Frost Step 12" },
    { text: "-15% speed (on the feet)", tone: "bad" },
    { text: "+2 constructor", tone: "good" },
    { text: "Also carries: custom data", tone: "note" },
  ]);
});

test("a picture shows wear, unless the item is unbreakable", () => {
  const worn = lookOf("leather_boots", { wear: { damage: 30, max: 60 }, dyeColor: 0xff });
  expect(pictureOf(worn)).toBe("/art/item-leather_boots-t0000ff-w7.svg");
  expect(pictureOf({ ...worn, unbreakable: true })).toBe("/art/item-leather_boots-t0000ff.svg");
});

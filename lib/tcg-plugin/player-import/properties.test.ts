import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "@/lib/platform/base/lists";
import { isRefusal } from "@/lib/platform/base/refusal";
import { catalogOf, SMALL_TEXTS } from "@/test/configs";
import { always, hostile, soupOf } from "@/test/properties";
import { wholeNumberOf } from "./cells";
import { readCsv } from "./files/read-csv";
import { readJson } from "./files/read-json";
import { DEFAULT_MARK } from "./item-mark";
import { cardNamed, completionNamed } from "./known-ids";
import { readMark, valuesOf } from "./read-mark";

const SNBT = [..."{}[]:,\"'\\ a", "tcg:card", '"tcg:display"', "1b", "I;", "a:{", "a:1,"];

test("an item's mark is found whatever its other texts hold", () => {
  const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  always(soupOf(...SNBT), soupOf(...SNBT), (name, card) => {
    const item = `{name: ${quoted(name)}, PublicBukkitValues: {"tcg:card": ${quoted(card)}}}`;
    expect(readMark(DEFAULT_MARK, item)).toEqual({ card, holo: false });
  });
});

test.each([
  ["arrays", '{a: [B; 1B, -2B], b: [L; 3L], c: [I; 4], d: [1.0E9d, 0.5d], "tcg:card": "cow"}'],
  ["a mixed list", '{a: [1, "b", {c: []}], b: [{"tcg:card": "cow", "tcg:holo": 0b}]}'],
  ["folded data", '{a: [1s, 2s, <...>], b: {<...>}, "tcg:card": "cow"}'],
  ["a reply that is cut short", 'Alice has the following entity data: {a: {"tcg:card": "cow"'],
])("a mark is found beside %s", (_, snbt) => {
  expect(readMark(DEFAULT_MARK, snbt)).toEqual({ card: "cow", holo: false });
});

test("any printed NBT is read, and a long key is not copied for each value under it", () => {
  const values = Array.from({ length: 100 }, (_, at) => `a${at}:1`).join(",");
  always(hostile(SNBT, 5000), (text) => {
    for (const snbt of [text, `{${JSON.stringify(text)}:{${values}}}`])
      expect(sum([...valuesOf(snbt).keys()].map((path) => path.length))).toBeLessThan(11_000);
  });
});

test("a count is read exactly in any language, or refused", () => {
  always(fc.nat(), fc.constantFrom("en-US", "fr-FR", "de-DE", "de-CH"), (count, language) => {
    expect([count, "ambiguous_number"]).toContain(wholeNumberOf(count.toLocaleString(language)));
  });
  always(hostile([..."0129 ,.'+-e"], 10_000), (text) => {
    const read = wholeNumberOf(text);
    if (typeof read === "number") expect(text).not.toMatch(/[^\d\s,.'’+]/);
  });
});

test("a cell names a card or a collection of the config, or nothing", () => {
  const catalog = catalogOf(SMALL_TEXTS);
  const pieces = [..."_:#/%5", "holo", "milestone", "nature", "nature_cow", "card:", "constructor"];
  always(hostile(pieces, 10_000), (text) => {
    const card = cardNamed(catalog, text)?.assets[0];
    expect([undefined, "card:nature_cow"]).toContain(card);
    expect([undefined, "nature"]).toContain(completionNamed(catalog, text)?.subject);
  });
});

test.each([
  ["CSV", readCsv, "uuid,name,card,count\n", [...',;\t"\r\n a1', "uuid"]],
  ["JSON", readJson, "", [...'{}[]":,\n 1', '"uuid"', '{"uuid":"a"}', '{"__proto__":', "null"]],
])("any %s export is read, or refused with a reason", (_, read, start, pieces) => {
  always(hostile(pieces, 150), (text) => {
    try {
      read(start + text);
    } catch (error) {
      expect(isRefusal(error), String(error)).toBe(true);
    }
  });
});

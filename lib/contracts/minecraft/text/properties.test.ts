import fc from "fast-check";
import { expect, test } from "vitest";
import { always, hostile, soupOf } from "@/test/properties";
import { escapeMarkup } from "./escape";
import { parseText, plainText } from "./parse";
import { tokenize } from "./tokenize";
import { fillText, toMiniMessage } from "./write";

const PIECES = [
  ..."<>/:'\"\\&§#!.-1lx {}",
  ...["{#00ff00}", "#00ff00}"],
  ...["<b>", "</b>", "<red>", "<reset>", "<br>", "<rainbow>", "<gradient:red:blue", "<transition"],
  ...["<hover:show_text:", "<lang_or:a:", "<#00ff00>", "&#00ff00", "&l", "&c", "constructor", "🐷"],
];
/** 1,000 characters is the longest text that the config allows. */
const markup = hostile(PIECES, 1000);

test("any markup is read, into no more text than it had", () => {
  always(markup, (written) => {
    const runs = parseText(written);
    expect(plainText(runs).length).toBeLessThanOrEqual(written.length);
    expect(runs.filter(({ color = "#000000" }) => !/^#[0-9a-f]{6}$/.test(color))).toEqual([]);
  });
});

test("the tokens cover the text once, apart from the backslashes that escape", () => {
  const bare = (text) => text.replaceAll("\\", "");
  always(markup, (written) => {
    const sources = tokenize(written).map(({ source }) => source);
    expect(bare(sources.join(""))).toBe(bare(written));
  });
});

test("what was read is written as markup that reads the same", () => {
  always(soupOf(...PIECES), (written) => {
    const runs = parseText(written);
    expect(parseText(toMiniMessage(runs))).toEqual(runs);
  });
});

test("escaped text stays text, and a filled-in value never restyles what follows it", () => {
  always(soupOf(...PIECES), (text) => {
    expect(parseText(escapeMarkup(text))).toEqual(text ? [{ text }] : []);
    const last = parseText(fillText("%value% end", { value: text })).at(-1);
    expect(last).toEqual({ text: expect.stringMatching(/ end$/) });
  });
});

test("a gradient of any phase colours every letter", () => {
  always(fc.double({ min: -1, max: 1, noNaN: true }), fc.nat(20), (phase, length) => {
    const runs = parseText(`<gradient:red:blue:gold:${phase.toFixed(9)}>${"a".repeat(length)}`);
    expect(plainText(runs)).toHaveLength(length);
    for (const { color } of runs) expect(color).toMatch(/^#[0-9a-f]{6}$/);
  });
});

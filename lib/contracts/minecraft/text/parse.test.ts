import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseText, plainText } from "./parse";

const [RED, GOLD, BLUE] = ["#ff5555", "#ffaa00", "#5555ff"];

const run = (text, color, ...decorations) => ({
  text,
  ...(color && { color }),
  ...Object.fromEntries(decorations.map((decoration) => [decoration, true])),
});

const colorsOf = (markup) =>
  parseText(markup)
    .flatMap(({ text, color }) => [...text].map(() => color.slice(1)))
    .join(" ");

test.each([
  ["0", "black", "000000"],
  ["1", "dark_blue", "0000aa"],
  ["2", "dark_green", "00aa00"],
  ["3", "dark_aqua", "00aaaa"],
  ["4", "dark_red", "aa0000"],
  ["5", "dark_purple", "aa00aa"],
  ["6", "gold", "ffaa00"],
  ["7", "gray", "aaaaaa"],
  ["7", "grey", "aaaaaa"],
  ["8", "dark_gray", "555555"],
  ["8", "dark_grey", "555555"],
  ["9", "blue", "5555ff"],
  ["a", "green", "55ff55"],
  ["b", "aqua", "55ffff"],
  ["c", "red", "ff5555"],
  ["d", "light_purple", "ff55ff"],
  ["e", "yellow", "ffff55"],
  ["f", "white", "ffffff"],
])("&%s and <%s> are #%s", (code, name, hex) => {
  const spellings = [`&${code}`, `§${code.toUpperCase()}`, `<${name}>`, `<${name.toUpperCase()}>`];
  spellings.push(`<color:${name}>`, `<colour:${name}>`, `<c:#${hex}>`, `<#${hex}>`, `&#${hex}`);
  spellings.push(`{#${hex.toUpperCase()}}`, `&{#${hex}}`);
  expect(spellings.map((tag) => colorsOf(`${tag}x`))).toEqual(spellings.map(() => hex));
});

test.each([
  ["bold", ["<b>", "&l"]],
  ["italic", ["<i>", "<em>", "&o"]],
  ["underlined", ["<u>", "&n"]],
  ["strikethrough", ["<st>", "&m"]],
  ["obfuscated", ["<obf>", "§k"]],
])("%s is also %j", (name, others) => {
  for (const tag of [`<${name}>`, ...others]) {
    expect(parseText(`${tag}x`)).toEqual([run("x", null, name)]);
  }
});

test.each([
  ["<red>a<bold>b</red>c", [run("a", RED), run("b", RED, "bold"), run("c")]],
  ["<red>a<blue>b</blue>c", [run("a", RED), run("b", BLUE), run("c", RED)]],
  ["<red><b>a<reset>b", [run("a", RED, "bold"), run("b")]],
  ["<b>a<!bold>b</!bold>c", [run("a", null, "bold"), run("b"), run("c", null, "bold")]],
  ["<b>a<bold:false>b", [run("a", null, "bold"), run("b")]],
  ["<color:red>a</color>b", [run("a", RED), run("b")]],
  ["<RED>a</red>b", [run("a", RED), run("b")]],
  ["a<newline>b<br>c", [run("a\nb\nc")]],
  ["\\<red>a", [run("<red>a")]],
  ["\\\\<red>a", [run("\\"), run("a", RED)]],
  ["<hover:show_text:'<red>it\\'s: >'>a</hover>b", [run("ab")]],
  ['<click:open_url:"https://example.org/">a</click>', [run("a")]],
  ["<lang_or:block.stone:Pierre>", [run("Pierre")]],
  ["&6&la&cb", [run("a", GOLD, "bold"), run("b", RED)]],
  ["&l&6a&rb", [run("a", GOLD), run("b")]],
  ["§x§F§f§8§8§0§0a", [run("a", "#ff8800")]],
])("%s", (markup, runs) => {
  expect(parseText(markup)).toEqual(runs);
});

test.each([
  ["<gradient:green:blue>123456", "55ff55 55dd77 55bb99 5599bb 5577dd 5555ff"],
  ["<gradient>abc", "ffffff 808080 000000"],
  ["<gradient:red:blue>a", "ff5555"],
  ["<gradient:red:gold:blue>a b", "ff5555 ffaa00 5555ff"],
  ["<gradient:red:blue>🐷a🐮", "ff5555 aa55aa 5555ff"],
  ["<gradient:red:blue>a<gold>b</gold>c", "ff5555 ffaa00 5555ff"],
  ["<gradient:red:blue:0.5>abc", "aa55aa 5555ff aa55aa"],
  ["<gradient:red:blue:-1>abc", "5555ff aa55aa ff5555"],
  ["<rainbow>abcdef", "ff0000 ffff00 00ff00 00ffff 0000ff ff00ff"],
  ["<rainbow:!>abc", "0000ff 00ff00 ff0000"],
  ["<rainbow:5>ab", "00ffff ff0000"],
  ["<transition:red:blue:0.5>ab", "aa55aa aa55aa"],
])("%s is painted %s", (markup, colors) => {
  expect(colorsOf(markup)).toBe(colors);
});

describe("what is not markup stays text", () => {
  test.each([
    "1 < 2 > 0",
    "Tom & Jerry &z §",
    "C:\\cards\\n",
    "<unknown>a</unknown>",
    "a</red>",
    "<#ff00>a",
    "<color:nope>a",
    "<gradient:red>a",
    "<gradient:red:nope>a",
    "<gradient:red:blue:2>a",
    "<rainbow:fast>a",
    "<constructor><__proto__>",
    "<script>alert(1)</script>",
    '<img src=x onerror="alert(1)">',
    "<color:'red;background:url(x)'>a",
  ])("%s", (text) => {
    expect(parseText(text)).toEqual([{ text }]);
  });

  test("a link leaves nothing but its text", () => {
    expect(parseText("<click:open_url:'javascript:alert(1)'>a")).toEqual([{ text: "a" }]);
  });

  test("any escaped text comes back whole", () => {
    const text = fc.string({ unit: fc.constantFrom(..."<>\\/:'\"b🐷 ", "<red>", "</b>") });
    fc.assert(
      fc.property(text, (typed) => {
        expect(plainText(parseText(typed.replace(/[<\\]/g, "\\$&")))).toBe(typed);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test("a colour is always six hexadecimal digits", () => {
    const argument = fc.constantFrom(
      "red",
      "#00ff00",
      "-1",
      "1",
      "-0.3",
      ".5",
      "!",
      "-7",
      "",
      "1e9",
    );
    const tag = fc
      .tuple(
        fc.constantFrom("gradient", "transition", "rainbow", "pride", "c"),
        fc.array(argument, { maxLength: 4 }),
      )
      .map(([name, args]) => `<${[name, ...args].join(":")}>`);
    fc.assert(
      fc.property(fc.array(fc.oneof(tag, fc.string())), (parts) => {
        for (const { color = "#000000" } of parseText(parts.join(""))) {
          expect(color).toMatch(/^#[0-9a-f]{6}$/);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  // If the tokenizer's pattern could match a piece in two ways, it would backtrack for ever here.
  test.each([":", ":a", ":''", ":'", ':"', ":'\\'", "<a:", "<a:'", "<"])(
    "a tag of %s repeated, and never closed",
    (piece) => {
      const text = `<a${piece.repeat(500)}`;
      expect(parseText(text)).toEqual([{ text }]);
    },
  );

  test("deep nesting needs no deep stack", () => {
    expect(parseText(`${"<b>".repeat(15_000)}a`)).toEqual([run("a", null, "bold")]);
  });
});

import { expect, test } from "vitest";
import { strayMarkup } from "./stray-markup";

test.each([
  ["{#FF0000>}Gold{#0000FF<}", "{#FF0000>}"],
  ["{#Gold}Gold", "{#Gold}"],
  ["{GOLD}Gold", "{GOLD}"],
  ["#{FFAA00}Gold", "#{FFAA00}"],
  ["#FFAA00Gold", "#FFAA00"],
  ["[#FFAA00]Gold", "#FFAA00"],
  ["&#FA0Gold", "&#FA0"],
  ["&x&F&F&AGold", "&x"],
  ["§gGold", "§g"],
  ["\\u00a76Gold", "\\u00a76"],
  ["<#FA0>Gold", "<#FA0>"],
  ["<glod>Gold", "<glod>"],
  ["<SOLID:FFAA00>Gold", "<SOLID:FFAA00>"],
  ["<GRADIENT:FF0000>Gold</GRADIENT:0000FF>", "<GRADIENT:FF0000>"],
  ["<#FF0000>Gold</#0000FF>", "</#0000FF>"],
  ["<gradient #FF0000 #0000FF>Gold", "#FF0000"],
])("%s would show %s", (text, stray) => {
  expect(strayMarkup(text)).toBe(stray);
});

test("markup that works, and ordinary text, are not stray", () => {
  const texts = [
    "{#FFAA00}a &#FFAA00b &x&F&F&A&A&0&0c <gradient:#ff0000:blue>d</gradient>",
    "Tom & Jerry <3, 1 < 2, § 4, card #123456, #12",
    "/trade \\<player>",
  ];
  expect(texts.map(strayMarkup)).toEqual([undefined, undefined, undefined]);
});

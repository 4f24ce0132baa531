import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toRgb } from "@/lib/contracts/minecraft/text/colors";
import { contrast, luminance } from "@/lib/contracts/minecraft/text/legible";
import { readColor, shadesOf } from "./accent";
import { PALETTES } from "./palettes";

const [, dark, light] = readFileSync("app/styles/themes.css", "utf8").split("color-scheme:");
const TEXTS = "ink muted gold good bad silver blue violet legendary holo".split(" ");
const hex = (value) => `#${value.toString(16).padStart(6, "0")}`;

describe.each([
  ["DARK", dark],
  ["LIGHT", light],
])("the %s theme", (theme, css) => {
  const found = (pattern) =>
    Object.fromEntries([...css.matchAll(pattern)].map(([, name, value]) => [name, value]));
  const tokens = found(/--color-([a-z]+): (#\w{6});/g);
  const grounds = [
    ...["night", "felt", "panel", "leather"].map((name) => tokens[name]),
    found(/--(pocket): (#\w{6});/g).pocket,
  ];
  const worst = (color) => Math.min(...grounds.map((ground) => contrast(color, ground)));

  function expectReadable({ text, fill, hover, edge, label }) {
    expect(worst(text)).toBeGreaterThanOrEqual(4.5);
    expect(worst(edge)).toBeGreaterThanOrEqual(3);
    expect(Math.min(contrast(label, fill), contrast(label, hover))).toBeGreaterThanOrEqual(4.5);
  }

  test("has the same colours in the style sheet as in the code", () => {
    expect(tokens).toMatchObject(PALETTES[theme]);
    expect(found(/var\(--(?:dark|light)-(\w+), (#\w{6})\)/g)).toEqual(shadesOf(undefined, theme));
  });

  test("has texts and a default accent that are readable on every background", () => {
    expect(TEXTS.filter((name) => !(worst(tokens[name]) >= 4.5))).toEqual([]);
    expectReadable(shadesOf(undefined, theme));
  });

  test("makes any accent readable, and keeps the order of its channels", () => {
    const corners = [
      0, 0xffffff, 0xff, 0xff00, 0xff0000, 0xffff00, 0x777777, 1, 0x4a2c1b, 0xe7c898,
    ];
    fc.assert(
      fc.property(fc.nat(0xffffff), (value) => {
        const shades = shadesOf(hex(value), theme);
        expectReadable(shades);
        const [before, after] = [toRgb(hex(value)), toRgb(shades.text)];
        expect(after[before.indexOf(Math.max(...before))]).toBe(Math.max(...after));
      }),
      { seed: 1, numRuns: 1000, examples: corners.map((value) => [value]) },
    );
  });
});

test("an accent that is readable already is left as it is", () => {
  expect(shadesOf("#7db8ff", "DARK")).toMatchObject({ text: "#7db8ff", fill: "#7db8ff" });
  expect(shadesOf("#1d3f8f", "LIGHT")).toMatchObject({ text: "#1d3f8f", fill: "#1d3f8f" });
});

test("the light theme dims a config text enough to be read on leather", () => {
  const brightest = Number(/--text-luminance: ([\d.]+)/.exec(light)[1]);
  const share = Number(/--text-share: (\d+)%/.exec(light)[1]) / 100;
  expect((luminance(PALETTES.LIGHT.leather) + 0.05) / (brightest + 0.05)).toBeGreaterThan(4.5);
  expect(luminance(hex(Math.round(255 * share) * 0x010101))).toBeLessThanOrEqual(brightest);
});

test("a colour is read however it is typed", () => {
  expect([" FF8800 ", "#f80", "#ff880", "orange"].map(readColor)).toEqual([
    "#ff8800",
    "#ff8800",
    undefined,
    undefined,
  ]);
});

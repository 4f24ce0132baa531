import fc from "fast-check";
import { expect, test } from "vitest";
import { toRgb } from "./colors";
import { contrast, legibleOn } from "./legible";

const LEATHER = "#4a2c1b";

test.each([
  ["#ffffff", "#000000", 21],
  ["#ffffff", "#767676", 4.54],
  ["#ff0000", "#000000", 5.25],
])("the WCAG contrast of %s on %s is %d", (color, background, ratio) => {
  expect(contrast(color, background)).toBeCloseTo(ratio, 2);
});

test("any colour is made to reach 4.5", () => {
  fc.assert(
    fc.property(fc.nat(0xffffff), (value) => {
      const color = legibleOn(LEATHER, `#${value.toString(16).padStart(6, "0")}`);
      expect(contrast(color, LEATHER)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1, examples: [[0], [0x0000aa], [0x4a2c1b]] },
  );
});

test("a legible colour is left alone, and a dark blue stays blue", () => {
  const [red, green, blue] = toRgb(legibleOn(LEATHER, "#0000aa"));
  expect(legibleOn(LEATHER, "#ffaa00")).toBe("#ffaa00");
  expect(red).toBe(green);
  expect(blue - red).toBeGreaterThan(40);
});

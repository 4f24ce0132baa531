import fc from "fast-check";
import { expect, test } from "vitest";
import { always, hostile } from "@/test/properties";
import { isPrice, parseCount, parsePrice, taxOn } from "./price";

test.each([
  ["1 000,50", "money", "fr", 100_050],
  ["1\u202f000,5", "money", "fr", 100_050],
  ["1,000.50", "money", "en", 100_050],
  ["0,01", "money", "fr", 1],
  ["19.99", "money", "en", 1999],
  [" 1 000 000 ", "dust", "fr", 1_000_000],
  ["1000000.01", "money", "en", null],
  ["1,5", "dust", "fr", null],
  ["1,000", "money", "fr", null],
  ["1,50", "money", "en", null],
])("%j in %s and %s is %s", (text, currency, locale, price) => {
  expect(parsePrice(text, currency, locale)).toBe(price);
});

test.each(["-1", "0", "NaN", "Infinity", "1e309", "0.001", "1000001", "", "0x10"])(
  "%j is no price",
  (text) => {
    for (const locale of ["en", "fr"]) {
      expect([parsePrice(text, "dust", locale), parsePrice(text, "money", locale)]).toEqual([
        null,
        null,
      ]);
    }
  },
);

test.each([
  [19, 5, 0],
  [20, 5, 1],
  [100, 29, 29],
  [10_000, 0.57, 57],
  [999_999_999_999, 99.99, 999_899_999_999],
])("the tax on %d at %d percent is %d", (value, percent, tax) => {
  expect(taxOn(value, percent)).toBe(tax);
});

test("any price comes back to the cent from how its language writes it", () => {
  always(fc.integer({ min: 1, max: 100_000_000 }), fc.constantFrom("en", "fr"), (cents, locale) => {
    expect(parsePrice((cents / 100).toLocaleString(locale), "money", locale)).toBe(cents);
  });
});

test("any text gives a valid price or none", () => {
  const text = hostile([..."0159,. \u202f-e"], 10_000);
  const short = fc.string({ unit: fc.constantFrom(..."0159,. -e"), maxLength: 6 });
  const [currency, locale] = [fc.constantFrom("dust", "money"), fc.constantFrom("en", "fr")];
  always(fc.oneof(text, short), currency, locale, (typed, unit, language) => {
    const price = parsePrice(typed, unit, language);
    if (price === null) return;
    expect(isPrice(price, unit)).toBe(true);
    expect(typed).not.toMatch(/[^\d\s,.]/);
  });
});

test("a quantity is a whole number within its limit, however its thousands are written", () => {
  const counts = ["1 000", "1,000", " 7 ", "1,5", "1.5", "0", "1001", "1e2", ""];
  expect(counts.map((text) => parseCount(text, 1000, "en"))).toEqual([
    1000,
    1000,
    7,
    ...Array(6).fill(null),
  ]);
});

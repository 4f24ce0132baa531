import { expect, test } from "vitest";
import { CODE_ALPHABET, hashCode, newCode, readCode, showCode } from "./short-codes";

test("new codes use the whole alphabet, and read back as they are shown", () => {
  const codes = Array.from({ length: 500 }, newCode);
  expect([...new Set(codes.join(""))].sort().join("")).toBe(CODE_ALPHABET);
  expect(codes.map((code) => readCode(showCode(code)))).toEqual(codes);
});

test("no two characters of the alphabet look alike", () => {
  const lookAlikes = ["0OD", "0OQ", "1IL", "2Z", "5S", "6G", "8B", "UV"];
  const kept = (group) => [...group].filter((character) => CODE_ALPHABET.includes(character));
  expect(lookAlikes.filter((group) => kept(group).length > 1)).toEqual([]);
});

test.each([
  ["k7qm4xpd", "K7QM4XPD"],
  ["  K7QM - 4XPD\n", "K7QM4XPD"],
  ["k 7 q m\u00a04 x p d", "K7QM4XPD"],
  ["K7QM\u20144XPD.", "K7QM4XPD"],
  ["Ｋ７ＱＭ－４ＸＰＤ", "K7QM4XPD"],
  ["zsgb-uzsg", "2568V256"],
])("%j is read as %s", (typed, code) => {
  expect(readCode(typed)).toBe(code);
});

test.each(["", "--------", "K7QM-4XP", "K7QM-4XPD4", "code K7QM-4XPD"])(
  "%j is no code",
  (typed) => {
    expect(() => readCode(typed)).toThrow("A code has 8 letters and digits.");
  },
);

test("each site hashes a code in its own way", async () => {
  const hashOn = (session) => hashCode({ secrets: { session } }, "K7QM4XPD");
  expect(await hashOn("one")).toBe(await hashOn("one"));
  expect(await hashOn("one")).not.toBe(await hashOn("another"));
});

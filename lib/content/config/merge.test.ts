import fc from "fast-check";
import { expect, test } from "vitest";
import { bothSides, canKeepBoth, isClash, mergeFiles, mergeText } from "./merge";

const text = (letters) => [...letters].map((letter) => `${letter}\n`).join("");
const merge = (...sides) => mergeText(...sides.map(text));

test.each([
  ["distant changes", "abcde", "Xbcde", "abcdY", "XbcdY"],
  ["neighbouring changes", "abc", "aXc", "abY", "aXY"],
  ["the same change twice", "abc", "aXc", "aXc", "aXc"],
  ["a removal and an addition", "abcd", "acd", "abcdY", "acdY"],
])("merges %s", (_, base, mine, theirs, expected) => {
  expect(merge(base, mine, theirs).join("")).toBe(text(expected));
});

test.each([
  ["one line changed twice", "abc", "aXc", "aYc", ["b", "X", "Y"]],
  ["two additions at one place", "ab", "abX", "abY", ["", "X", "Y"]],
  ["a change inside a removal", "abcd", "ad", "aYcd", ["bc", "", "Yc"]],
  ["a line added to an entry that is removed", "abcd", "ad", "abcYd", ["bc", "", "bcY"]],
])("shows %s as a conflict", (_, base, mine, theirs, sides) => {
  const [old, ours, others] = sides.map(text);
  expect(merge(base, mine, theirs).filter(isClash)).toEqual([
    { base: old, mine: ours, theirs: others },
  ]);
});

test("no line that either side wrote is lost, and one side alone wins whole", () => {
  const lines = (letters) => fc.array(fc.constantFrom(...letters), { maxLength: 10 });
  fc.assert(
    fc.property(lines("abcd"), lines("abcdX"), lines("abcdY"), (base, mine, theirs) => {
      const both = merge(base, mine, theirs)
        .map((piece) => (isClash(piece) ? piece.mine + piece.theirs : piece))
        .join("");
      expect(both.match(/X/g)).toEqual(text(mine).match(/X/g));
      expect(both.match(/Y/g)).toEqual(text(theirs).match(/Y/g));
      expect(merge(base, base, theirs).join("")).toBe(text(theirs));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("files are merged one by one, added and removed ones too", () => {
  const base = { cards: text("abc"), groups: text("g"), boosters: text("b") };
  const mine = { cards: text("Xbc"), groups: text("M"), messages: text("m"), boosters: text("b") };
  const theirs = { cards: text("abY"), groups: text("T") };
  expect(mergeFiles(base, mine, theirs)).toEqual({
    files: { cards: text("XbY"), groups: text("M"), messages: text("m") },
    conflicts: ["groups"],
  });
});

const card = (id, rarity = "COMMON") =>
  `${id}:\n  group: farm\n  rarity: ${rarity}\n  name: ${id}\n`;
const keepingBoth = (...sides) =>
  mergeText(...sides)
    .map((piece) => (isClash(piece) ? bothSides(piece) : piece))
    .join("");

test("a change to a card that the other side moved never lands on its neighbour", () => {
  const [base, mine] = [card("a") + card("b"), card("b") + card("a")].map((cards) => ({ cards }));
  const merges = [card("a", "EPIC") + card("b"), card("a") + card("b", "EPIC")].map((cards) =>
    mergeFiles(base, mine, { cards }),
  );
  expect(merges).toEqual([
    { files: mine, conflicts: ["cards"] },
    { files: { cards: card("b", "EPIC") + card("a") }, conflicts: [] },
  ]);
});

test("a change to a card follows it when the other side changed its id", () => {
  const renamed = (cards) => cards.replace("a:", "z:");
  expect(mergeText(card("a"), renamed(card("a")), card("a", "EPIC")).join("")).toBe(
    renamed(card("a", "EPIC")),
  );
});

test("keeping both leaves a new key in its own entry, not in the other side's new one", () => {
  const [base, key, added] = [card("a"), "  secret: true\n", `# New\n${card("b")}`];
  expect(keepingBoth(base, base + key, base + added)).toBe(base + key + added);
  expect(keepingBoth(base, base + key + card("c"), base + added)).toBe(
    base + key + added + card("c"),
  );
});

test("a file with no last line break merges like any other", () => {
  const open = (...cards) => cards.join("").trimEnd().replaceAll("\n", "\r\n");
  const [a, b, c] = [card("a"), card("b"), card("c")];
  expect(keepingBoth(open(a), open(a, b), open(a, c)).trimEnd()).toBe(open(a, c, b));
  expect(keepingBoth(open(a), open(a, b), open(card("a", "EPIC")))).toBe(
    open(card("a", "EPIC"), b),
  );
});

test("a card that one side deleted and the other moved is one conflict, with each side whole", () => {
  const [a, b, c] = [card("a"), card("b"), card("c")];
  const pieces = mergeText(a + b + c, b + c + a, b + card("c", "EPIC"));
  const choosing = (side) => pieces.map((piece) => (isClash(piece) ? piece[side] : piece)).join("");
  expect(pieces.filter(isClash).map(canKeepBoth)).toEqual([false]);
  expect(choosing("mine")).toBe(b + card("c", "EPIC") + a);
  expect(choosing("theirs")).toBe(b + card("c", "EPIC"));
});

test.each([
  [
    "a setting that one side moved and the other removed",
    "a: 1\nb: 2\nc: 3\n",
    "b: 2\nc: 3\na: 1\n",
    "b: 2\nc: 3\n",
  ],
  [
    "a key that both added in different places",
    "b: 2\nc: 3\n",
    "a: 1\nb: 2\nc: 3\n",
    "b: 2\nc: 3\na: 9\n",
  ],
  ["a change to a card that another replaced", card("a"), card("z"), card("a", "EPIC")],
  [
    "a key added to an entry that the other side closed",
    "a:\n  n: 1\nc:\n  n: 2\n",
    "a:\n  n: 3\nb:\n  n: 1\nc:\n  n: 2\n",
    "a:\n  n: 1\n  m: 1\nz:\n  n: 2\n",
  ],
])("%s is a conflict", (_, ...sides) => {
  expect(mergeText(...sides).filter(isClash)).toHaveLength(1);
});

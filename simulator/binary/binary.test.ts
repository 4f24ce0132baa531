import { expect, test } from "vitest";
import { Release } from "../release";
import { printTag } from "../syntax/print";
import { Reader } from "../syntax/reader";
import { readCompound } from "../syntax/snbt";
import { readNbt } from "./read";
import { writeNbt } from "./write";

const [OLD, NEW] = ["1.21.4", "1.21.5"].map((version) => new Release(version, "vanilla", false));
const bytesOf = (hex) => Buffer.from(`0a0000${hex}00`.replaceAll(" ", ""), "hex");

// The bytes are written by hand from the format, so the reader and the writer cannot share a mistake.
test.each([
  ['{a: "\0é€😀"}', "08 000161 000d c080 c3a9 e282ac eda0bd edb880"],
  ["{a: 9223372036854775807L}", "04 000161 7fffffffffffffff"],
  ["{a: [L; -9007199254740993L]}", "0c 000161 00000001 ffdfffffffffffff"],
  ["{a: [B; -1B, 2B]}", "07 000161 00000002 ff02"],
  ["{b: 0.1f, a: 1.0E-5d}", "05 000162 3dcccccd 06 000161 3ee4f8b588e368f1"],
  ["{a: []}", "09 000161 00 00000000"],
  ["{a: [1s, {}]}", "09 000161 0a 00000002 02 0000 0001 00 00"],
])("%j is saved as %s", (snbt, hex) => {
  expect(writeNbt(readCompound(new Reader(snbt, NEW)), NEW)).toEqual(bytesOf(hex));
  expect(printTag(readNbt(bytesOf(hex), NEW))).toBe(snbt);
});

test("only 1.21.5 and later take a compound with an empty key for a wrapper", () => {
  const wrapped = bytesOf("09 000161 0a 00000001 01 0000 01 00");
  const [old, recent] = [readNbt(wrapped, OLD), readNbt(wrapped, NEW)];
  expect([printTag(old), printTag(recent)]).toEqual(['{a: [{"": 1b}]}', "{a: [1b]}"]);
  expect(readNbt(writeNbt(old, NEW), NEW)).toEqual(old);
});

test.each([
  ["an emoji in ordinary UTF-8", "08 000161 0004 f09f9880", /Malformed/],
  ["a list that is longer than the data", "09 000161 01 7fffffff", /length/],
  ["a string that is cut short", "08 000161 0009 61", /too early/],
  ["512 levels", "0a000161".repeat(512) + "00".repeat(512), /complexity/],
])("%s is refused", (_, hex, error) => {
  expect(() => readNbt(bytesOf(hex), NEW)).toThrow(error);
});

import { expect, test } from "vitest";
import { DEFAULT_FILE } from "./default-file";
import { SKYBLOCK_FILE } from "./file";

const usual = SKYBLOCK_FILE.readAsWritten("");

test("the default file has every setting, and no problem", () => {
  expect(SKYBLOCK_FILE.check(DEFAULT_FILE)).toEqual([]);
  expect(SKYBLOCK_FILE.readAsWritten(DEFAULT_FILE)).toEqual(usual);
  expect(Object.keys(usual).filter((key) => !DEFAULT_FILE.includes(`\n${key}:`))).toEqual([]);
});

test.each([
  ["values: {iron_blok: 5}", "warning", 'Did you mean "iron_block"?'],
  ["values: {logs: 5}", "warning", 'write "#logs"'],
  ["values:\n  stone: 1\n  #logs: 5", "warning", "This line is a comment"],
  ['values: {"#log": 5}', "error", 'Did you mean "#logs"?'],
  ['values: {"iron block": 5}', "error", "is not a block, a pattern or a tag"],
  ['values: {stone: 1, "minecraft:STONE": 2}', "error", 'the same as "stone"'],
  ['values: {"*": 2}', "error", "unlisted_value"],
  ['values: {"*_woool": 2}', "warning", "fits none"],
  ["values: {oak_stairs: 2}", "warning", "worth 0.75 at most"],
  ['values: {"#slabs": 2}', "warning", "changes nothing"],
  ["values: {stone: 0.125}", "error", "two decimals"],
  ["values: {stone: -1}", "error", "at least 0"],
  ["slab_share: 0.6", "error", "at most 0.5"],
  ["cell_side: 120", "error", "a multiple of 16"],
  ["cell_side: 96", "error", "at most 92 blocks wide"],
  ["first_zone: 102", "error", "cannot be wider"],
  ["max_level: 10", "warning", "no island will get any"],
  ["deck_width: 11", "error", "wider than its corridor"],
  ["corridor_width: 8", "error", "must be odd"],
  ['chest: {"#logs": 1}', "error", "is not the id of one item"],
  ["chest: {bred: 1}", "warning", "bread"],
])("%s", (text, severity, words) => {
  expect(SKYBLOCK_FILE.check(text)).toMatchObject([
    { severity, message: expect.stringContaining(words) },
  ]);
});

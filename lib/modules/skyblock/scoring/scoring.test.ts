import fc from "fast-check";
import { expect, test } from "vitest";
import { cutOf } from "../blocks/cuts";
import { KNOWN_BLOCKS } from "../blocks/families";
import { SKYBLOCK_FILE } from "../file";
import { factionLevel, levelOf, pointsNeeded, zoneSideOf } from "./curve";
import { pointsOf, valueOf } from "./values";

const usual = SKYBLOCK_FILE.read("");
const withValues = (values: Record<string, number>) => ({ ...usual, values });

test("the curve has the design's figures", () => {
  const levels = [1, 2, 5, 15, 50];
  expect(levels.map((level) => pointsNeeded(level, usual))).toEqual([0, 100, 1393, 15054, 162694]);
  expect([1, 2, 15, 50].map((level) => zoneSideOf(level, usual, { cellSide: 112 }))).toEqual([
    28, 38, 66, 100,
  ]);
  const points = [0, 99.9999, 100, 15053.9, 15054, 1e12];
  expect(points.map((some) => levelOf(some, usual))).toEqual([1, 1, 2, 14, 15, 50]);
  expect([24, 25, 74, 9999].map((sum) => factionLevel(sum, usual))).toEqual([0, 1, 2, 100]);
});

test("a zone leaves room for the anchors of a smaller, frozen cell", () => {
  expect(zoneSideOf(50, usual, { cellSide: 64 })).toBe(60);
});

test("blocks have the design's values", () => {
  const expected = {
    ...{ air: 0, water: 0, lava: 0, oak_leaves: 0, wheat: 0, poppy: 0, fire: 0 },
    ...{ dirt: 0.1, grass_block: 0.1, cobblestone: 0.1, sand: 0.1, netherrack: 0.1 },
    ...{ stone: 1, oak_planks: 1, bricks: 3, stone_bricks: 3, glass: 3, red_concrete: 3 },
    ...{ iron_block: 20, gold_block: 40, emerald_block: 60, diamond_block: 150, beacon: 500 },
    ...{ brick_slab: 1.5, brick_stairs: 2.25, brick_wall: 1.5, oak_fence: 0.5 },
    ...{ cobblestone_stairs: 0.075, red_concrete_slab: 1.5, red_poplar_leaves: 0 },
  };
  const found = Object.keys(expected).map((id) => [id, valueOf(`minecraft:${id}`, usual)]);
  expect(Object.fromEntries(found)).toEqual(expected);
});

test("tenths add up exactly at a level's threshold", () => {
  const counts = { dirt: 324, sand: 643, cobblestone: 33 };
  expect(Object.values(counts).reduce((sum, count) => sum + count * 0.1, 0)).toBeLessThan(100);
  expect(pointsOf(counts, usual)).toBe(100);
});

test("an id beats the longest pattern, which beats the smallest tag", () => {
  const settings = withValues({
    ...{ "#logs": 2, "#minecraft:oak_logs": 3, "*_wood": 4, "stripped_*_wood": 5 },
    ...{ "Minecraft:Stripped_Birch_Wood": 6, "ores:*": 7 },
  });
  const blocks = ["birch_log", "oak_log", "oak_wood", "stripped_oak_wood", "stripped_birch_wood"];
  expect([...blocks, "ores:tin", "stripped_wood"].map((id) => valueOf(id, settings))).toEqual([
    2, 3, 4, 5, 6, 7, 4,
  ]);
});

test("two slabs are never worth more than their block, whatever the values", () => {
  const slabs = KNOWN_BLOCKS.filter((block) => cutOf(block)?.cut === "slab");
  const key = fc.constantFrom("#slabs", "#planks", "*_slab", "*brick*", "stone", "stone_slab");
  const value = fc.nat(99_999).map((hundredths) => hundredths / 100);
  const holds = (values: Record<string, number>) => {
    const settings = withValues(values);
    const whole = (slab: string) => valueOf(cutOf(slab)?.baseBlock ?? "", settings);
    return slabs.every((slab) => pointsOf({ [slab]: 2 }, settings) <= whole(slab));
  };
  fc.assert(fc.property(fc.dictionary(key, value), holds), { seed: 21, numRuns: 50 });
  expect(valueOf("oak_slab", withValues({ "#slabs": 0.2 }))).toBe(0.2);
});

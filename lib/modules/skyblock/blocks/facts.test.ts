import { expect, test } from "vitest";
import { VANILLA_ITEMS } from "@/module-kit/items";
import { blockFacts } from "./facts";
import { hasTag, isKnownBlock, KNOWN_BLOCKS } from "./families";

test("every block of the game is pictured by a real item, and cut from a real block", () => {
  const items = new Set(VANILLA_ITEMS.map((id) => `minecraft:${id}`));
  const facts = KNOWN_BLOCKS.map(blockFacts).filter(({ isAir }) => !isAir);
  expect(facts.filter(({ item }) => !items.has(item))).toEqual([]);
  expect(facts.filter(({ baseBlock }) => baseBlock && !isKnownBlock(baseBlock))).toEqual([]);
  expect(facts.filter((block) => block.isFullCube && block.isPassable)).toEqual([]);
});

test.each([
  ["minecraft:stone", { isFullCube: true, isPassable: false, cut: undefined }],
  ["minecraft:cave_air", { isAir: true, isPassable: true }],
  ["minecraft:cactus", { isFullCube: false, isPassable: false, isPlant: true }],
  ["minecraft:red_carpet", { isFullCube: false, isPassable: true }],
  ["minecraft:lava", { isFluid: true, isPassable: false }],
  ["minecraft:brick_wall", { cut: "wall", baseBlock: "minecraft:bricks" }],
  ["minecraft:bamboo_fence", { cut: "fence", baseBlock: "minecraft:bamboo_planks" }],
  ["minecraft:quartz_stairs", { cut: "stairs", baseBlock: "minecraft:quartz_block" }],
  ["minecraft:oak_wall_sign", { item: "minecraft:oak_sign", cut: undefined }],
  ["minecraft:chain", { isFullCube: false }],
  // A newer game, and mods.
  ["minecraft:red_concrete_slab", { baseBlock: "minecraft:red_concrete", isFullCube: false }],
  ["minecraft:red_poplar_leaves", { isLeaves: true }],
  ["trees:fir_wall_sign", { isPassable: true, item: "trees:fir_sign" }],
  ["ores:tin_brick_slab", { cut: "slab", baseBlock: "ores:tin_bricks" }],
  ["ores:tin_block", { isFullCube: true, item: "ores:tin_block" }],
  ["ores:constructor", { isFullCube: true, isAir: false }],
])("%s", (name, facts) => {
  expect(blockFacts(name)).toMatchObject(facts);
});

test("an unknown block borrows its colour and tags from the words of its name", () => {
  const colourOf = (name: string) => blockFacts(name).colour;
  expect(colourOf("red_concrete_slab")).toBe(colourOf("red_concrete"));
  expect(colourOf("lamps:light_blue_lamp")).toBe(colourOf("light_blue_wool"));
  expect(colourOf("poplar_stairs")).toBe(colourOf("oak_planks"));
  expect([hasTag("poplar_log", "logs"), hasTag("poplar_log", "oak_logs")]).toEqual([true, false]);
});

import { expect, test } from "vitest";
import { itemFacts } from "@/module-kit/items";
import { isKnownBlock } from "../blocks/families";
import { SKYBLOCK_FILE } from "../file";
import { sourcesOf } from "./sources";
import { BLOCK_DROPS, CROP_DROPS, MOB_DROPS } from "./table";

test("the table names only items, blocks and mobs that the game has", () => {
  const sourcesIn = (...tables) => tables.flatMap(Object.values).flatMap(Object.keys);
  const items = [CROP_DROPS, BLOCK_DROPS, MOB_DROPS].flatMap(Object.keys);
  expect([
    ...items.filter((item) => !itemFacts(item)),
    ...sourcesIn(CROP_DROPS, BLOCK_DROPS).filter((block) => !isKnownBlock(block)),
    ...sourcesIn(MOB_DROPS).filter((mob) => !itemFacts(`${mob}_spawn_egg`)),
  ]).toEqual([]);
});

test("the usual products can all be counted, but not what takes Silk Touch or no work", () => {
  const { products, quests } = SKYBLOCK_FILE.read("", { isPublished: true });
  const usual = [...Object.values(products).flat(), ...quests.harvest.targets];
  const uncountable = ["stone", "iron_ore", "egg", "constructor"];
  expect([...usual, ...uncountable].filter((one) => sourcesOf(one).length === 0)).toEqual(
    uncountable,
  );
});

import { expect, test } from "vitest";
import { groupBy } from "@/lib/platform/base/lists";
import { VANILLA_ITEMS } from "../ids/vanilla";
import { CATEGORY_EMBLEMS, ITEM_CATEGORIES, itemCategory } from "./categories";
import { itemFacts } from "./facts";
import { potionEffects } from "./potions";

test.each([
  ["minecraft:wheat", 64, 0, "common", "food"],
  ["bucket", 16, 0, "common", "tools"],
  ["water_bucket", 1, 0, "common", "tools"],
  ["egg", 16, 0, "common", "food"],
  ["turtle_egg", 64, 0, "common", "nature"],
  ["red_bed", 1, 0, "common", "utility"],
  ["straw_bed", 16, 0, "common", "utility"],
  ["netherite_pickaxe", 1, 2031, "common", "tools"],
  ["chainmail_leggings", 1, 225, "uncommon", "armor"],
  ["elytra", 1, 432, "epic", "armor"],
  ["chain", 64, 0, "common", "decoration"],
])("%s stacks to %i, lasts %i, and is %s, in %s", (id, maxStack, maxDamage, rarity, category) => {
  expect(itemFacts(id)).toMatchObject({ maxStack, maxDamage, rarity, category });
});

// An id that no rule names is taken to stack to 64, and the game destroys what is over an item's
// real limit. If a new version changes these counts, check its new items against the game's report.
test("the stack sizes are those that were checked against the game", () => {
  const bySize = groupBy(VANILLA_ITEMS, (id) => itemFacts(id)?.maxStack);
  expect(([1, 16, 64] as const).map((size) => bySize.get(size)?.length)).toEqual([248, 68, 1342]);
});

test("nothing is assumed of an id that is not vanilla's", () => {
  for (const id of ["my_mod:wheat", "ruby_sword", "constructor", ""]) {
    expect([itemFacts(id), itemCategory(id)]).toEqual([undefined, "other"]);
  }
});

test("each category's emblem belongs to it", () => {
  expect(Object.values(CATEGORY_EMBLEMS).map(itemCategory)).toEqual(ITEM_CATEGORIES);
});

test("a potion's id tells its strength and length", () => {
  expect(potionEffects("minecraft:long_swiftness")).toEqual([
    { id: "speed", amplifier: 0, seconds: 480, isHarmful: false },
  ]);
  expect(potionEffects("strong_turtle_master").map(({ amplifier }) => amplifier)).toEqual([5, 3]);
  expect(["water", "my_mod:luck"].flatMap(potionEffects)).toEqual([]);
});
